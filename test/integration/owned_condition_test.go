package integration

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/client"
)

// The status schemas that controller-gen makes of a []metav1.Condition, without and with its list markers.
const (
	metaConditionItems = `items: {type: object, required: [lastTransitionTime, message, reason, status, type], properties: {
		lastTransitionTime: {type: string, format: date-time}, message: {type: string, maxLength: 32768},
		observedGeneration: {type: integer, format: int64, minimum: 0}, status: {type: string, enum: ["True", "False", Unknown]},
		reason: {type: string, minLength: 1, maxLength: 1024, pattern: "^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$"},
		type: {type: string, maxLength: 316}}}`
	atomicConditionsStatus = `{type: object, properties: {conditions: {type: array, ` + metaConditionItems + `}}}`
	keyedConditionsStatus  = `{type: object, properties: {conditions: {type: array, x-kubernetes-list-type: map,
		x-kubernetes-list-map-keys: [type], ` + metaConditionItems + `}}}`
)

func ownedConditionState(conditionType string) string {
	return "{type: ownedCondition, ownedConditionConfig: {type: " + conditionType + "}}"
}

func conditionEntry(conditionType, status, message string) string {
	return fmt.Sprintf(`{type: %s, status: %q, reason: Set, message: %q, observedGeneration: 1, lastTransitionTime: "2020-01-01T00:00:00Z"}`,
		conditionType, status, message)
}

func storedConditions(object *unstructured.Unstructured) ([]metav1.Condition, error) {
	var typed struct {
		Status struct {
			Conditions []metav1.Condition `json:"conditions"`
		} `json:"status"`
	}
	err := runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &typed)
	return typed.Status.Conditions, err
}

func TestOwnedConditionOnEveryRouteAndPatchType(t *testing.T) {
	serve(t, setup{})
	widgets := newKind(t, kind{status: keyedConditionsStatus})
	widgets.bind(t, ownedConditionState("example.com/painted"))
	o := widgets.create(t, newNamespace(t), "one")
	const status = `"status":{"phase":"Finished","lastSyncedGeneration":1,"detail":"dry"}`
	const whole = `{"apiVersion":"syncstate.dev/v1alpha1","kind":"SyncState","metadata":{"name":"NAME"},` + status + `}`

	for _, route := range []struct{ name, path, viewName string }{
		{"subresource", o.subresource(), o.name},
		{"collection", o.inCollection(), o.viewName()},
		{"status", o.inCollection() + "/status", o.viewName()},
	} {
		for _, write := range []struct {
			name, method string
			contentType  types.PatchType
			body         string
		}{
			{"put", http.MethodPut, "application/json", whole},
			{"apply", http.MethodPatch, types.ApplyYAMLPatchType, whole},
			{"merge", http.MethodPatch, types.MergePatchType, "{" + status + "}"},
			{"strategic", http.MethodPatch, types.StrategicMergePatchType, "{" + status + "}"},
			{"json", http.MethodPatch, types.JSONPatchType, `[{"op":"test","path":"/status/phase","value":"Error"},
				{"op":"replace","path":"/status/phase","value":"Finished"},{"op":"replace","path":"/status/detail","value":"dry"}]`},
		} {
			t.Run(route.name+"/"+write.name, func(t *testing.T) {
				o.setStatus(t, "{conditions: ["+conditionEntry("Ready", "True", secret)+"]}")
				o.write(t, "status: {phase: Error, observedGeneration: 1, detail: wet}").view(t)
				before := o.get(t)
				send := func(query string) *v1alpha1.SyncState {
					body := strings.Replace(write.body, "NAME", route.viewName, 1)
					return call(t, plane.Admin, write.method, route.path+"?fieldManager=m"+query, write.contentType, body).view(t)
				}
				check(t, same(verdict(send("&dryRun=All")), "True/Synced"))
				check(t, same(o.get(t), before))

				check(t, same(verdict(send("")), "True/Synced"))
				got := must(storedConditions(o.get(t)))(t)
				check(t, same(got, []metav1.Condition{must(storedConditions(before))(t)[0], {
					Type: "example.com/painted", Status: "True", Reason: "Finished", Message: "dry", ObservedGeneration: 1,
					LastTransitionTime: got[len(got)-1].LastTransitionTime,
				}}))
			})
		}
	}
	o.write(t, "status: {phase: null}").view(t)
	check(t, o.statusIs(t, "conditions: ["+conditionEntry("Ready", "True", secret)+"]"))
}

// The owner counts in its own condition and rotates the list, while each reporter counts in its own.
func TestOwnedConditionsOfRacingReportersStayApart(t *testing.T) {
	serve(t, setup{replicas: 2})
	reporters := []string{"a", "b", "c"}
	bindReporters := func(status string) *kind {
		k := newKind(t, kind{status: status})
		var names []string
		for _, reporter := range reporters {
			names = append(names, createBinding(t, k.spec(ownedConditionState(reporter), "")+", reporter: "+reporter))
		}
		for _, name := range names {
			awaitBinding(t, name, configv1alpha1.ReasonBound)
		}
		return k
	}
	keyed, atomic, ns := bindReporters(keyedConditionsStatus), bindReporters(atomicConditionsStatus), newNamespace(t)
	twice := conditionEntry("a", "True", "a 0") + "," + conditionEntry("b", "True", "b 0") + "," + conditionEntry("a", "False", "a 0")

	for _, test := range []struct {
		name   string
		kind   *kind
		status string
	}{
		{"keyed list, no status", keyed, "null"},
		{"keyed list, empty", keyed, "{conditions: []}"},
		{"atomic list, no status", atomic, "null"},
		{"atomic list, empty", atomic, "{conditions: []}"},
		{"atomic list, duplicates", atomic, "{conditions: [" + twice + "," + twice + "]}"},
	} {
		t.Run(test.name, func(t *testing.T) {
			const rounds = 6
			o := test.kind.create(t, ns, uniqueName("raced"))
			start := o.setStatus(t, test.status)
			states, target := client.New(admin), o.target(t)
			for _, reporter := range reporters {
				eventually(t, func() error { return errorOf(states.Get(t.Context(), target.ForReporter(reporter))) })
			}
			options := metav1.ListOptions{FieldSelector: "metadata.name=" + o.name, ResourceVersion: start.GetResourceVersion()}
			changes := must(o.client(ns).Watch(t.Context(), options))(t)
			defer changes.Stop()

			group, ctx := errgroup.WithContext(t.Context())
			group.Go(func() error { return countAndRotate(ctx, o, 2*rounds) })
			for _, reporter := range reporters {
				group.Go(func() error {
					for round := 1; round <= rounds; round++ {
						phase := v1alpha1.Phases()[round%3]
						if _, err := states.Mark(ctx, target.ForReporter(reporter), phase, fmt.Sprint(reporter, " ", round)); err != nil {
							return err
						}
					}
					return nil
				})
			}
			check(t, group.Wait())

			counts := map[string]int{}
			for version, last := "", o.get(t).GetResourceVersion(); version != last; {
				changed := receive(t, changes.ResultChan()).Object.(*unstructured.Unstructured)
				check(t, checkOneStep(counts, must(storedConditions(changed))(t)))
				version = changed.GetResourceVersion()
			}
			check(t, same(counts, map[string]int{"Ready": 2 * rounds, "a": rounds, "b": rounds, "c": rounds}))
		})
	}
}

// countAndRotate writes the whole status under its resourceVersion, as a kubebuilder controller does.
func countAndRotate(ctx context.Context, o object, writes int) error {
	for count := 1; count <= writes; {
		current, err := o.client(o.namespace).Get(ctx, o.name, metav1.GetOptions{})
		if err != nil {
			return err
		}
		conditions, err := storedConditions(current)
		if err != nil {
			return err
		}
		meta.SetStatusCondition(&conditions, metav1.Condition{Type: "Ready", Status: "True", Reason: "Set", Message: fmt.Sprint("Ready ", count)})
		current.Object["status"] = map[string]any{"conditions": slices.Concat(conditions[1:], conditions[:1])}
		_, err = o.client(o.namespace).UpdateStatus(ctx, current, metav1.UpdateOptions{})
		if err == nil {
			count++
		} else if !apierrors.IsConflict(err) {
			return err
		}
	}
	return nil
}

// checkOneStep checks that one version of the list advances exactly one writer's count by one, and notes that in counts.
func checkOneStep(counts map[string]int, conditions []metav1.Condition) error {
	steps, entries := 0, map[string]int{}
	for _, condition := range conditions {
		entries[condition.Type]++
		switch condition.Message {
		case fmt.Sprint(condition.Type, " ", counts[condition.Type]):
		case fmt.Sprint(condition.Type, " ", counts[condition.Type]+1):
			counts[condition.Type]++
			steps++
		default:
			return fmt.Errorf("%s has the message %q, want its count %d or the next", condition.Type, condition.Message, counts[condition.Type])
		}
	}
	for conditionType := range counts {
		if entries[conditionType] != 1 {
			return fmt.Errorf("%s has %d entries after its writer wrote, want 1: %v", conditionType, entries[conditionType], conditions)
		}
	}
	if steps != 1 {
		return fmt.Errorf("one write advanced %d counts, want 1: %v", steps, conditions)
	}
	return nil
}

// A Node has no generation, and its conditions have no observedGeneration.
func TestOwnedConditionOfANode(t *testing.T) {
	serve(t, setup{})
	name := uniqueName("node")
	role := fmt.Sprintf(`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: %s, labels: {%s: "true"}}, rules: [
		{apiGroups: [""], resources: [nodes], verbs: [get, list, watch]}, {apiGroups: [""], resources: [nodes/status], verbs: [patch]}]}`,
		name, configv1alpha1.AggregateToServerLabel)
	applyUntilTheTestEnds(t, writeFile(t, toJSON(t, role)))
	awaitBinding(t, createBinding(t, `resource: {kind: Node}, reporter: disks,
		state: {type: ownedCondition, trustPhase: true, ownedConditionConfig: {type: DisksChecked}}`), configv1alpha1.ReasonBound)
	applyUntilTheTestEnds(t, writeFile(t, toJSON(t, "{apiVersion: v1, kind: Node, metadata: {name: "+name+"}}")))
	getNode := func() *corev1.Node {
		return must(plane.Client.CoreV1().Nodes().Get(t.Context(), name, metav1.GetOptions{}))(t)
	}
	target := client.TargetOf(schema.GroupResource{Resource: "nodes"}, getNode()).ForReporter("disks")

	for _, test := range []struct {
		phase                   v1alpha1.Phase
		wantVerdict, wantStored string
	}{
		{v1alpha1.PhaseProgressing, "False/Progressing", "Unknown/Progressing"},
		{v1alpha1.PhaseError, "False/Error", "False/Error"},
		{v1alpha1.PhaseFinished, "True/PhaseOnly", "True/Finished"},
	} {
		t.Run(string(test.phase), func(t *testing.T) {
			check(t, same(verdict(must(client.New(admin).Mark(t.Context(), target, test.phase, ""))(t)), test.wantVerdict))
			stored := getNode().Status.Conditions[0]
			check(t, same(string(stored.Status)+"/"+stored.Reason, test.wantStored))
		})
	}
	check(t, lacks(shell(t, "kubectl syncstate set node/%s --reporter disks --phase Finished --generation 0", name).ends(t, 0), "Warning"))
}

func applyUntilTheTestEnds(t *testing.T, file string) {
	t.Helper()
	kubectl(t, "apply", "-f", file)
	t.Cleanup(func() { kubectl(t, "delete", "--ignore-not-found", "-f", file) })
}
