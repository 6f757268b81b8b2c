package bind

import (
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/kube-openapi/pkg/validation/spec"
	"sigs.k8s.io/yaml"

	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/catalog"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

func objectWith(t *testing.T, status string) []byte {
	t.Helper()
	data, err := yaml.YAMLToJSON([]byte("{metadata: {name: one, uid: a, resourceVersion: '1', generation: 1}, status: {" + status + "}}"))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestProposalsComeFromWhatObjectsHave(t *testing.T) {
	const free = "x-kubernetes-preserve-unknown-fields: true"
	for _, test := range []struct {
		name, statusSchema string
		statuses           []string
		// wantReasons are the objects' verdicts under the proposal.
		wantState, wantReasons, wantNote string
	}{{
		name: "a condition other than Ready", statusSchema: free,
		statuses: []string{
			"conditions: [{type: Available, status: 'True', observedGeneration: 1}]",
			"conditions: [{type: Available, status: 'False', observedGeneration: 1}]",
		},
		wantState: `{"conditionsConfig":{"type":"Available"},"type":"conditions"}`, wantReasons: "Synced Progressing",
		wantNote: "the condition Available: 1 False, 1 True",
	}, {
		name: "Ready is False everywhere", statusSchema: free,
		statuses:  []string{"conditions: [{type: Ready, status: 'False'}, {type: Synced, status: 'True'}]"},
		wantState: `"synced":[{"condition":"Ready"}]`, wantReasons: "Progressing", wantNote: "reports no generation",
	}, {
		name: "a phase", statusSchema: free, statuses: []string{"state: RUNNING", "state: failed", "state: starting"},
		wantState: `"synced":[{"field":"status.state","values":["RUNNING"]}]`, wantReasons: "PhaseOnly Error Progressing",
		wantNote: "status.state: 1 RUNNING, 1 failed, 1 starting",
	}, {
		name: "conditions that are steps", statusSchema: free,
		statuses: []string{
			"observedGeneration: 1, conditions: [{type: Built, status: 'True'}, {type: Pushed, status: 'True'}, {type: Failed, status: 'False'}]",
			"observedGeneration: 1, conditions: [{type: Built, status: 'True'}, {type: Pushing, status: 'True'}]",
		},
		wantState: `"synced":[{"condition":"Built"},{"condition":"Pushed"}]`, wantReasons: "Synced Progressing", wantNote: "all must be True",
	}, {
		name: "no objects", statusSchema: "properties: {observedGeneration: {type: integer}, conditions: {type: array}}",
		wantState: `{"type":"auto"}`, wantNote: "no objects to look at",
	}, {
		name: "no objects, and an enum", statusSchema: "properties: {phase: {type: string, enum: [Active, Starting]}}",
		wantState: `"values":["Active"]`, wantNote: "reports no generation",
	}, {
		name: "text that is no word", statusSchema: free,
		statuses:  []string{`phase: "x\nkind: ClusterRoleBinding", conditions: [{type: "*", status: 'True'}]`},
		wantState: `{"type":"auto"}`, wantReasons: "Progressing", wantNote: "none has conditions or a phase",
	}} {
		t.Run(test.name, func(t *testing.T) {
			var node spec.Schema
			if err := yaml.Unmarshal([]byte("properties: {status: {"+test.statusSchema+"}}"), &node); err != nil {
				t.Fatal(err)
			}
			seen := newObservation()
			for _, status := range test.statuses {
				seen.add(objectWith(t, status))
			}
			p := proposeFromObjects(binding.NewSchema(&node), seen)

			asYAML, _ := yaml.Marshal(p.state)
			state, _ := yaml.YAMLToJSON(asYAML)
			if !strings.Contains(string(state), test.wantState) {
				t.Errorf("the state is %s, want it to hold %s", state, test.wantState)
			}
			if p.state.TrustPhase {
				t.Errorf("the state is %s, want no trustPhase", state)
			}
			if notes := strings.Join(p.notes, " "); !strings.Contains(notes, test.wantNote) || strings.Contains(notes, "\n") {
				t.Errorf("the notes are %q, want %q and no line break", notes, test.wantNote)
			}
			proposed := &configv1alpha1.SyncStateBindingSpec{Resource: configv1alpha1.ResourceSelector{Kind: "Widget"}, State: p.state}
			projector := binding.NewSource("proposed", proposed, field.NewPath("spec")).ProjectorFor(catalog.Kind{Kind: "Widget"})
			var reasons []string
			for _, status := range test.statuses {
				record, err := projector.Project(objectWith(t, status))
				if err != nil {
					t.Fatal(err)
				}
				reasons = append(reasons, record.Verdict.Reason)
			}
			if got := strings.Join(reasons, " "); got != test.wantReasons {
				t.Errorf("the objects read %q, want %q", got, test.wantReasons)
			}
		})
	}
}
