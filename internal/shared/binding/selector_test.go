package binding

import (
	"strings"
	"testing"

	"github.com/syncstate/syncstate/internal/shared/catalog"
)

func TestSelectGivesOneSourceForEachReporter(t *testing.T) {
	sources := sourcesOf(t,
		auto(toy)+", reporter: lb", auto(wholeGroup), auto(toy+", namespace: demo"), auto("category: managed, kind: '*'"), auto("kind: '*'"))
	for _, test := range []struct {
		name            string
		kind            catalog.Kind
		namespace, want string
	}{
		{"in the specific binding's namespace", catalog.Kind{Group: "example.com", Kind: "Toy"}, "demo", "ca"},
		{"in another namespace", catalog.Kind{Group: "example.com", Kind: "Toy"}, "other", "ba"},
		{"by category", catalog.Kind{Group: "example.org", Kind: "Toy", Categories: []string{"managed"}}, "", "d"},
		{"an unbound kind", catalog.Kind{Group: "example.org", Kind: "Toy"}, "", ""},
		{"a Secret", catalog.Kind{Kind: "Secret"}, "demo", ""},
	} {
		t.Run(test.name, func(t *testing.T) {
			got := ""
			for _, source := range Select(sources, test.kind, test.namespace) {
				got += source.Name
			}
			if got != test.want {
				t.Errorf("selected %q, want %q", got, test.want)
			}
		})
	}
}

func TestInvalidSpecsNameTheFieldAndTheFix(t *testing.T) {
	for spec, want := range map[string]string{
		auto("group: '*.example.com', kind: Toy"): `spec.resource.group: Invalid value: "*.example.com": a suffix selects many kinds`,
		auto("group: '*', kind: '*'"):             "or a suffix such as *.example.com",
		auto("category: managed, kind: Toy"):      `spec.resource.category: Invalid value: "managed": selects many kinds`,
		auto("kind: 'To*'"):                       `or "*" for all`,
		auto("group: syncstate.dev, kind: '*'"):   "sync states have no sync state",
		auto(toy) + ", reporter: L_B":             "spec.reporter",

		"resource: {kind: Pod}, state: {type: auto, verbosity: all}":  "spec.state.verbosity: Unsupported value",
		"resource: {kind: Pod}, state: {type: auto, rulesConfig: {}}": "is only used by type rules",
	} {
		t.Run(spec, func(t *testing.T) {
			err := sourcesOf(t, spec)[0].Errors.ToAggregate()
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		})
	}
}

func TestSettingsOfTypeAutoKeepTheGenericRuleLenient(t *testing.T) {
	const object = `{"metadata": {"name": "robot", "uid": "1", "resourceVersion": "1", "generation": 1},
		"status": {"observedGeneration": "a-hash", "phase": "Ready", "message": "hello"}}`
	source := sourcesOf(t, "resource: {"+toy+"}, state: {type: auto, verbosity: phase, trustPhase: true}")[0]
	record, err := source.ProjectorFor(catalog.Kind{Group: "example.com", Kind: "Toy"}).Project([]byte(object))
	if err != nil || record.Verdict.Reason == "InvalidState" || record.Phase != "Finished" || record.Detail != "" {
		t.Errorf("got %+v and %v, want a valid state with the phase Finished and no detail", record, err)
	}
}
