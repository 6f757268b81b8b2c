package preview_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/syncstate/syncstate/internal/plugin"
)

const (
	exampleConfig = "../../../../artifacts/example/config.yaml"
	reasons       = `--output=jsonpath={range .items[*]}{.metadata.name}={.status.conditions[0].reason} {end}`

	toy = `{"apiVersion":"example.com/v1","kind":"Toy","metadata":{"name":"a","generation":1},
"status":{"syncStatus":{"lastSyncedGeneration":1,"phase":"Finished"},"conditions":[{"type":"Glued","status":"True","observedGeneration":1}]}}`
	configMap = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: b}\n"
)

func runPreview(t *testing.T, stdin string, args ...string) (code int, output string) {
	streams, in, out, errOut := genericiooptions.NewTestIOStreams()
	in.WriteString(stdin)
	code = plugin.Run(t.Context(), append([]string{"preview", "--kubeconfig", "nowhere"}, args...), streams)
	return code, errOut.String() + out.String()
}

func writeFile(t *testing.T, folder, name, content string) string {
	t.Helper()
	path := filepath.Join(folder, name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func bindingFile(t *testing.T, spec string) string {
	return writeFile(t, t.TempDir(), "binding.yaml",
		"apiVersion: config.syncstate.dev/v1alpha1\nkind: SyncStateBinding\nmetadata: {name: b}\nspec: {"+spec+"}\n")
}

func TestPreviewJudgesEachObjectByItsBindingOrTheCatalog(t *testing.T) {
	folder := t.TempDir()
	writeFile(t, folder, "a.json", toy)
	writeFile(t, folder, "b.yaml", "\ufeff"+strings.ReplaceAll(configMap, "\n", "\r\n"))
	reporter := bindingFile(t, "resource: {group: example.com, kind: Toy}, reporter: glue, "+
		"state: {type: ownedCondition, ownedConditionConfig: {type: Glued}}")
	for _, test := range []struct {
		name     string
		bindings []string
		want     string
	}{
		{"no binding", nil, "toys.example.com:a=Progressing configmaps.core:b=Exists "},
		{"a config file", []string{exampleConfig}, "toys.example.com:a=Synced configmaps.core:b=Exists "},
		{"a reporter", []string{reporter}, "toys.example.com:a=Progressing toys.example.com~glue:a=Synced configmaps.core:b=Exists "},
		{"two files", []string{exampleConfig, reporter}, "toys.example.com:a=Synced toys.example.com~glue:a=Synced configmaps.core:b=Exists "},
	} {
		t.Run(test.name, func(t *testing.T) {
			args := []string{"-f", folder, reasons}
			for _, name := range test.bindings {
				args = append(args, "--binding", name)
			}
			if code, output := runPreview(t, "", args...); code != 0 || output != test.want {
				t.Errorf("got exit code %d and %q, want 0 and %q", code, output, test.want)
			}
		})
	}
}

func TestPreviewNamesWhatIsWrong(t *testing.T) {
	toys := func(state string) string {
		return bindingFile(t, "resource: {group: example.com, kind: Toy}, state: "+state)
	}
	for _, test := range []struct {
		name, binding, objects string
		wantCode               int
		want                   string
	}{
		{"an unknown field", toys("{type: conditions, trustphase: true}"), toy, 1, `unknown field "spec.state.trustphase"`},
		{"a bad expression", toys("{type: cel, celConfig: {phase: '('}}"), toy, 1, "spec.state.celConfig.phase: Invalid value"},
		{"a bad rule", toys("{type: rules, rulesConfig: {synced: [{}]}}"), toy, 1, "spec.state.rulesConfig.synced[0]"},
		{"no binding in the file", "../../../../artifacts/example/crd.yaml", toy, 1, "holds neither"},
		{"no such file", "nowhere.yaml", toy, 1, "no such file"},
		{"standard input twice", "-", toy, 1, "cannot both read standard input"},
		{"no objects", exampleConfig, "", 1, "no object was previewed"},
		{"a binding for another kind", exampleConfig, configMap, 0, "no binding covers any of the objects"},
		{"labels that are not selected", bindingFile(t, "resource: {kind: ConfigMap, labelSelector: {matchLabels: {a: b}}}, state: {type: auto}"),
			configMap, 1, "outside the labelSelector"},
		{"a label that is a number", exampleConfig, "apiVersion: v1\nkind: Pod\nmetadata: {labels: {a: 1}}", 1, "string"},
	} {
		t.Run(test.name, func(t *testing.T) {
			code, output := runPreview(t, test.objects, "--binding", test.binding, "-f", "-")
			if code != test.wantCode || !strings.Contains(output, test.want) {
				t.Errorf("got exit code %d and %q, want %d and %q", code, output, test.wantCode, test.want)
			}
		})
	}
}

func TestTheManualsWorkedExamplePrintsWhatItShows(t *testing.T) {
	page, err := os.ReadFile("../../../../docs/rules.md")
	if err != nil {
		t.Fatal(err)
	}
	blocks := regexp.MustCompile("(?s)```(?:yaml|console)\n(.*?)```").FindAllStringSubmatch(string(page), 3)
	if len(blocks) != 3 {
		t.Fatalf("the page has %d blocks, want the objects, the binding and the command", len(blocks))
	}
	t.Chdir(t.TempDir())
	writeFile(t, ".", "databases.yaml", blocks[0][1])
	writeFile(t, ".", "binding.yaml", blocks[1][1])
	command, want, _ := strings.Cut(blocks[2][1], "\n")
	args := strings.Fields(strings.ReplaceAll(strings.TrimPrefix(command, "$ kubectl syncstate preview"), "'", ""))
	if code, output := runPreview(t, "", args...); code != 0 || output != want {
		t.Errorf("got exit code %d and\n%s\nwant 0 and\n%s", code, output, want)
	}
}
