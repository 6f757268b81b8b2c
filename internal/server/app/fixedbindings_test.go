package app

import (
	"os"
	"strings"
	"testing"
)

func TestBindingsFromFilesAndTheCatalog(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, id := range map[string]string{"a.yaml": "a", "b.yaml": "b", "again.yaml": "a", "own.yaml": "dummies.k8syncer.gardener.cloud"} {
		content := "syncConfigs: [{id: " + id + ", resource: {kind: Pod}, state: {type: auto}}]"
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, test := range []struct {
		name            string
		files, projects []string
		want, wantErr   string
	}{
		{name: "in order", files: []string{"b.yaml", "a.yaml"}, want: "b=Pod a=Pod"},
		{name: "without --config", files: []string{"", "a.yaml"}, want: "a=Pod"},
		{name: "a name twice", files: []string{"a.yaml", "again.yaml"}, wantErr: `again.yaml: a binding named "a" is also in a.yaml`},
		{name: "a missing file", files: []string{"a.yaml", "gone.yaml"}, wantErr: "gone.yaml"},
		{
			name: "a project comes after the files, and once", files: []string{"a.yaml"}, projects: []string{"k8syncer", " k8syncer"},
			want: "a=Pod dummies.k8syncer.gardener.cloud=Dummy",
		},
		{
			name: "a file replaces a project's binding", files: []string{"own.yaml"}, projects: []string{"k8syncer"},
			want: "dummies.k8syncer.gardener.cloud=Pod",
		},
		{name: "a misspelt project", projects: []string{"certmanager"}, wantErr: "did you mean cert-manager?"},
		{name: "a project with no kind of its own", projects: []string{"azure-service-operator"}, wantErr: "bind --all"},
	} {
		t.Run(test.name, func(t *testing.T) {
			sources, err := loadFixedBindings(test.files, test.projects)
			if err != nil || test.wantErr != "" {
				if err == nil || test.wantErr == "" || !strings.Contains(err.Error(), test.wantErr) {
					t.Fatalf("the error is %v, want %q", err, test.wantErr)
				}
				return
			}
			var bound []string
			for _, source := range sources {
				bound = append(bound, source.Name+"="+source.Spec.Resource.Kind)
			}
			if got := strings.Join(bound, " "); got != test.want {
				t.Errorf("the bindings are %q, want %q", got, test.want)
			}
		})
	}
}
