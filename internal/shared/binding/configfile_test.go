package binding

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"sigs.k8s.io/yaml"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

const wantBound = `toys: Toy.example.com, version v1, namespace demo: type status, verbosity detail, trustPhase false, ` +
	`status.syncStatus.lastSyncedGeneration, status.syncStatus.phase, status.syncStatus.detail
maps: ConfigMap, version v1, namespace (all): type annotation, verbosity phase, trustPhase false
`

func describe(data string) (string, error) {
	sources, err := ParseFile("config.yaml", []byte(data))
	var lines strings.Builder
	for _, source := range sources {
		lines.WriteString(source.Describe() + "\n")
	}
	return lines.String(), err
}

func TestAFileMeansTheSameHoweverItIsSaved(t *testing.T) {
	data, err := os.ReadFile("testdata/k8syncer.yaml")
	if err != nil {
		t.Fatal(err)
	}
	clean := string(data)
	otherCase := strings.NewReplacer("syncConfigs", "SyncConfigs", "phasePath", "phasepath", "type: status", "Type: Status",
		"verbosity: phase", "verbosity: PHASE")
	asJSON, _ := yaml.YAMLToJSON(data)
	asUTF16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for name, variant := range map[string]string{
		"clean":          clean,
		"CRLF":           strings.ReplaceAll(clean, "\n", "\r\n"),
		"BOM":            "\ufeff" + clean,
		"UTF-16":         asUTF16,
		"comments":       strings.ReplaceAll(clean, "\n", " # note\n\n"),
		"markers":        "---\n---\n" + clean + "...\n---\n",
		"two documents":  strings.Replace(clean, "- id: maps", "---\nsyncConfigs:\n- id: maps", 1),
		"JSON":           string(asJSON),
		"JSON with tabs": "\ufeff" + strings.ReplaceAll(string(asJSON), "{", "{\r\n\t"),
		"letter case":    otherCase.Replace(clean),
		"anchors":        "shared: &v1 {version: v1, kind: Overridden}\n" + strings.ReplaceAll(clean, "    version: v1\n", "    <<: *v1\n"),
		"long merges": "x-all: &all [&v1 {version: v1}" + strings.Repeat(", *v1", 120) + ", {version: v2}]\n" +
			strings.ReplaceAll(clean, "    version: v1\n", "    <<: *all\n"),
	} {
		if got, err := describe(variant); err != nil || got != wantBound {
			t.Errorf("%s gives %v and:\n%s", name, err, got)
		}
	}
}

func TestNamesThatLookLikeOtherValuesStayText(t *testing.T) {
	got, err := describe("syncConfigs: [{id: 1.10, resource: {kind: Y, namespace: no}, " +
		"state: {type: status, verbosity: generation, statusConfig: {generationPath: 007}}}]")
	if err != nil || !strings.HasPrefix(got, "1.10: Y, version (preferred), namespace no:") || !strings.Contains(got, "status.007") {
		t.Errorf("got %s and %v, want 1.10, Y, no and 007 as they were written", got, err)
	}
}

func TestValidationErrorsNameTheirPlaceAndFix(t *testing.T) {
	entry := func(state string) string { return "syncConfigs:\n- id: a\n  resource: {kind: Toy}\n  state: " + state }
	paths := func(config string) string {
		return entry("{type: status, verbosity: phase, statusConfig: {" + config + "}}")
	}
	bomb := "a0: &a0 {type: none}\n"
	for i := 1; i < 12; i++ {
		bomb += fmt.Sprintf("a%d: &a%[1]d {<<: [%s]}\n", i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 9))
	}
	for file, want := range map[string]string{
		"":                    "holds neither a SyncStateBinding nor syncConfigs",
		"syncConfig: []":      ":1: syncConfig: Invalid value: unknown key: did you mean syncConfigs?",
		"- id: a":             "(top level): Invalid value: must be a mapping",
		"syncConfigs: {a: b}": "must be a list",
		"syncConfigs: [{}]":   "syncConfigs[0].id: Required",
		"syncConfigs:\n\t- a": "line 2: found character that cannot start any token",
		"syncConfigs:\n- id:\u00a0a\n  state: {}":       "indent with plain spaces",
		"```yaml\nsyncConfigs: []\n```":                 "remove any Markdown fence",
		"syncConfigs:\n- id: a\n- id: a":                `:3: syncConfigs[1].id: Invalid value: "a": duplicates`,
		"syncConfigs: [{id: a, ID: b}]":                 "syncConfigs[0].ID: Invalid value: is set twice",
		"syncConfigs: []\nsyncConfigs: []":              "is set twice",
		"storageDefinitions: [{password: *top-secret}]": "names no anchor",
		strings.Replace(entry("{type: auto}"), "Toy", "Toy, labelSelector: {matchLabels: {a b: c}}", 1): ":3: syncConfigs[0].resource.labelSelector",
		"syncConfigs: []\npassword:top-secret: x":                                                       "password: Invalid value: unknown key",
		"syncConfigs: []\nstorageDefinitions: [{password: 'top-secret}]":                                "not valid YAML",
		strings.Replace(entry("{type: auto}"), "kind: Toy", "group: apps/v1", 1):                        "without the version",
		entry("{type: statuses}"):                                `supported values: "auto"`,
		entry("{type: annotation}"):                              "verbosity: Required",
		entry("{type: status, verbosity: phase}"):                ":4: syncConfigs[0].state.statusConfig: Required",
		entry("{type: conditions, trustPhase: maybe}"):           "must be true or false",
		entry("{type: conditions, celConfig: {}}"):               "only used by type cel",
		entry("{type: cel}"):                                     "celConfig.phase: Required",
		entry("{<<: &loop [{<<: *loop}]}"):                       "refer to themselves",
		entry("&loop {<<: *loop}"):                               "refer to themselves",
		paths("generationPath: a"):                               "phasePath: Required value: verbosity phase needs this path",
		paths("generationPath: a, phasePath: a"):                 "collides with statusConfig.generationPath",
		paths("generationPath: a.b, phasePath: a"):               "nests with",
		paths("generationPath: a, phasePath: a.b"):               "nests with",
		paths("generationPath: a, phasePath: 'b[0]'"):            "list syntax",
		paths("generationPath: a..b, phasePath: .c"):             "leading dot",
		paths("generationPath: [a], phasePath: b"):               "must be one piece of text",
		bomb + entry("*a11"):                                     "expand too far",
		"syncConfigs: []\n#" + strings.Repeat("x", maxFileBytes): "larger than 1 MiB",
	} {
		_, err := describe(file)
		if err == nil || !strings.HasPrefix(err.Error(), "config.yaml:") ||
			!strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "top-secret") {
			t.Errorf("%.100q gives %v, want %q", file, err, want)
		}
	}
}

func TestAnEntryTakesEveryFieldOfASpec(t *testing.T) {
	sources, err := ParseFile("config.yaml", []byte(`syncConfigs:
- {id: managed, resource: {category: managed, kind: "*"}, state: {type: Auto}}
- {id: gate, resource: {kind: Pod, LabelSelector: {matchLabels: {Type: no, type: 1.10}}}, reporter: lb, readOnly: yes, state: {type: ownedcondition, ownedConditionConfig: {type: Up}}}
- id: toys
  resource: {group: example.com, kind: Toy}
  state:
    type: rules
    rulesConfig:
      failed:
      - {condition: Ready, status: False, reasons: [404], final: true}
      - {condition: Pulled, status: False, retry: {maxSeconds: 300}}
      synced: [{field: status.replicas, atLeast: 1}]
`))
	if err != nil || len(sources) != 3 {
		t.Fatalf("got %v and %v, want three sources", sources, err)
	}
	got, _ := json.Marshal([]configv1alpha1.SyncStateBindingSpec{sources[0].Spec, sources[1].Spec, sources[2].Spec})
	for _, want := range []string{
		`{"kind":"*","category":"managed"},"state":{"type":"auto"}`,
		`{"type":"ownedCondition","ownedConditionConfig":{"type":"Up"}},"readOnly":true,"reporter":"lb"`,
		`"labelSelector":{"matchLabels":{"Type":"no","type":"1.10"}}`,
		`"status":"False","reasons":["404"],"final":true`, `"atLeast":"1"`, `"maxSeconds":300`,
	} {
		if !strings.Contains(string(got), want) {
			t.Errorf("the specs are %s, want them to hold %s", got, want)
		}
	}
}

func FuzzParseFile(f *testing.F) {
	f.Add("syncConfigs: [&a {id: a, resource: {kind: Toy}, state: {type: conditions}}, {<<: *a, id: b}]")
	f.Fuzz(func(t *testing.T, file string) {
		sources, err := ParseFile("config.yaml", []byte(file))
		for _, source := range sources {
			if err != nil || len(source.Errors) > 0 || source.Name == "" {
				t.Errorf("%q gives the source %+v and %v", file, source, err)
			}
		}
	})
}
