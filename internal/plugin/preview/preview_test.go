package preview_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/syncstate/syncstate/internal/plugin"
)

const exampleConfig = "../../../artifacts/example/config.yaml"

func runPreview(t *testing.T, binding, objects string) (code int, output string) {
	streams, in, out, errOut := genericiooptions.NewTestIOStreams()
	in.WriteString(objects)
	code = plugin.Run(t.Context(), []string{"preview", "--binding", binding, "-f", "-", "--kubeconfig", "nowhere", "-o", `jsonpath={range .items[*]}{.metadata.name}={.status.conditions[0].reason} {end}`}, streams)
	return code, out.String() + errOut.String()
}

func TestPreviewTakesObjectsInAnyForm(t *testing.T) {
	const a = `{"apiVersion":"example.com/v1","kind":"Toy","metadata":{"name":"a","generation":1},"status":{"syncStatus":{"lastSyncedGeneration":1,"phase":"Finished"}}}`
	const b = `{"apiVersion":"example.com\u002fv1","kind":"Toy","status":{"syncStatus":{"phase":"Finished"}}}`
	documents := "---\n# a comment\n---\n" + a + "\n---\napiVersion: example.com/v1\nkind: Toy\nstatus:\n  syncStatus: {phase: Finished}\n---\n"
	asUTF16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(documents)
	for name, objects := range map[string]string{
		"YAML documents": documents,
		"CRLF and a BOM": "\ufeff" + strings.ReplaceAll(documents, "\n", "\r\n"),
		"bare CRs":       strings.ReplaceAll(documents, "\n", "\r"),
		"UTF-16":         asUTF16,
		"a JSON stream":  a + "\n" + b,
		"an array":       "[" + a + ",\n\t" + b + "]",
		"a List":         `{"apiVersion":"v1","kind":"List","items":[` + a + "," + b + "]}",
		"a kind's list":  `{"apiVersion":"example.com/v1","kind":"ToyList","items":[` + strings.ReplaceAll(a+","+b, `"kind":"Toy",`, "") + "]}",
	} {
		if code, output := runPreview(t, exampleConfig, objects); code != 0 || output != "toys.example.com:a=Synced toys.example.com:unnamed-2=NoGeneration " {
			t.Errorf("%s gives %d: %s", name, code, output)
		}
	}
}

func TestPreviewNamesWhatIsWrong(t *testing.T) {
	binding := func(state string) string {
		file := filepath.Join(t.TempDir(), "binding.yaml")
		if err := os.WriteFile(file, []byte("{kind: SyncStateBinding, metadata: {name: b}, spec: {resource: {group: example.com, kind: Toy}, state: "+state+"}}"), 0o600); err != nil {
			t.Fatal(err)
		}
		return file
	}
	const toy = "{apiVersion: example.com/v1, kind: Toy}"
	for _, test := range []struct{ binding, objects, want string }{
		{binding("{type: conditions, trustphase: true}"), toy, `unknown field "spec.state.trustphase"`},
		{binding("{type: cel, celConfig: {phase: '('}}"), toy, "spec.state.celConfig.phase: Invalid value: does not compile"},
		{"../../../artifacts/example/crd.yaml", toy, "holds neither"},
		{"nowhere.yaml", toy, "no such file"},
		{exampleConfig, "", "no object was previewed"},
		{exampleConfig, "{apiVersion: v1, kind: Pod}", "skipping objects of kind Pod"},
		{exampleConfig, toy + "\n---\nplain text", "document 2: is not an object"},
		{exampleConfig, toy + "\n---\nspec: {}", "object 2: has no apiVersion or no kind"},
		{exampleConfig, "{apiVersion: example.com/v1, kind: Toy, metadata: {labels: {a: 1}}}", "quote what should be text"},
	} {
		if code, output := runPreview(t, test.binding, test.objects); code != 1 || !strings.Contains(output, test.want) {
			t.Errorf("got %d: %s\nwant %s", code, output, test.want)
		}
	}
}
