package app

import (
	"os"
	"strings"
	"testing"
)

func TestSeveralConfigFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, id := range map[string]string{"a.yaml": "a", "b.yaml": "b", "again.yaml": "a"} {
		content := "syncConfigs: [{id: " + id + ", resource: {kind: Pod}, state: {type: auto}}]"
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, test := range []struct {
		name             string
		files            []string
		wantIDs, wantErr string
	}{
		{name: "in order", files: []string{"b.yaml", "a.yaml"}, wantIDs: "ba"},
		{name: "without --config", files: []string{"", "a.yaml"}, wantIDs: "a"},
		{name: "an id twice", files: []string{"a.yaml", "again.yaml"}, wantErr: `again.yaml: the id "a" is also in a.yaml`},
		{name: "a missing file", files: []string{"a.yaml", "gone.yaml"}, wantErr: "gone.yaml"},
	} {
		t.Run(test.name, func(t *testing.T) {
			sources, err := loadConfigFiles(test.files)
			if err != nil || test.wantErr != "" {
				if err == nil || test.wantErr == "" || !strings.Contains(err.Error(), test.wantErr) {
					t.Fatalf("the error is %v, want %q", err, test.wantErr)
				}
				return
			}
			var ids string
			for _, source := range sources {
				ids += source.Name
			}
			if ids != test.wantIDs {
				t.Errorf("the ids are %q, want %q", ids, test.wantIDs)
			}
		})
	}
}
