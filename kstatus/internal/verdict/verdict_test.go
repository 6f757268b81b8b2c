package verdict

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/yaml"
)

// edited is when the objects' specs were last written. synctest's clock starts there.
var edited = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

// object has the generation 2, and a status that was written at an offset from the edit.
func object(t *testing.T, apiVersion, kind, metadata, rest string, statusWritten time.Duration) *unstructured.Unstructured {
	t.Helper()
	data, err := yaml.YAMLToJSON(fmt.Appendf(nil, `{apiVersion: %s, kind: %s, metadata: {name: a, generation: 2, managedFields: [
		{manager: user, operation: Update, time: %q, fieldsType: FieldsV1, fieldsV1: {"f:spec": {"f:a": {}}}},
		{manager: controller, operation: Update, subresource: status, time: %q, fieldsType: FieldsV1, fieldsV1: {"f:status": {"f:conditions": {}}}}
		], %s}, %s}`, apiVersion, kind, edited.Format(time.RFC3339), edited.Add(statusWritten).Format(time.RFC3339), metadata, rest))
	u := &unstructured.Unstructured{}
	if err := errors.Join(err, u.UnmarshalJSON(data)); err != nil {
		t.Fatal(err)
	}
	return u
}

func scaledObject(t *testing.T, ready string, statusWritten time.Duration) *unstructured.Unstructured {
	return object(t, "keda.sh/v1alpha1", "ScaledObject", "", "spec: {a: b}, status: {conditions: [{type: Ready, "+ready+"}]}", statusWritten)
}

func TestVerdictsInKstatussWords(t *testing.T) {
	const hook, ready = "annotations: {helm.sh/hook: test}", `conditions: [{type: Ready, status: "True", observedGeneration: 2}]`
	kustomization := func(metadata, status string) *unstructured.Unstructured {
		return object(t, "kustomize.toolkit.fluxcd.io/v1", "Kustomization", metadata, "status: {"+status+"}", 0)
	}
	pod := func(metadata, status string) *unstructured.Unstructured {
		return object(t, "v1", "Pod", metadata, "status: {observedGeneration: 2, "+status+"}", 0)
	}
	const failing = `{type: Ready, status: "False", reason: BuildFailed, observedGeneration: %[1]d}`
	const stalled = `observedGeneration: %[1]d, conditions: [{type: Stalled, status: "True", observedGeneration: %[1]d}, ` + failing + `]`
	for _, test := range []struct {
		name             string
		object           *unstructured.Unstructured
		atOnce, anHourOn Status
	}{
		{"synced", kustomization("", "observedGeneration: 2, "+ready), Current, Current},
		{"no status", kustomization("", ""), InProgress, InProgress},
		{"an error that is retried", kustomization("", fmt.Sprintf("observedGeneration: 2, conditions: ["+failing+"]", 2)), InProgress, InProgress},
		{"a final error", kustomization("", fmt.Sprintf(stalled, 2)), Failed, Failed},
		{"a final error about an earlier spec", kustomization("", fmt.Sprintf(stalled, 1)), InProgress, InProgress},
		{"deleting", kustomization(`deletionTimestamp: "2000-01-01T00:00:00Z"`, "observedGeneration: 2, "+ready), Terminating, Terminating},
		{"a malformed status", kustomization("", "observedGeneration: two, "+ready), Unknown, Unknown},
		{"a success from before the edit", scaledObject(t, `status: "True"`, -time.Hour), InProgress, Undecided},
		{"a success in the second of the edit", scaledObject(t, `status: "True"`, 0), InProgress, Current},
		{"a success that has not stood yet", scaledObject(t, `status: "True"`, time.Hour), InProgress, InProgress},
		{"a kind that may never report", object(t, "networking.k8s.io/v1", "Ingress", "", "status: {}", 0), InProgress, Undecided},
		{"an unknown kind with no status", object(t, "example.com/v1", "Note", "", "spec: {}", 0), Undecided, Undecided},
		{"a ready Pod", pod("", "phase: Running, "+ready), Current, Current},
		{"a ready hook", pod(hook, "phase: Running, "+ready), InProgress, InProgress},
		{"a hook that has succeeded", pod(hook, "phase: Succeeded"), Current, Current},
		{"a hook that has failed", pod(hook, "phase: Failed"), Failed, Failed},
	} {
		t.Run(test.name, func(t *testing.T) {
			for age, want := range map[time.Duration]Status{time.Second: test.atOnce, time.Hour: test.anHourOn} {
				if got, err := Of(test.object, edited.Add(age)); err != nil || got.Status != want {
					t.Errorf("after %v the verdict is %+v and %v, want %q", age, got, err, want)
				}
			}
		})
	}
}

// changingCluster has the object that is due at each moment.
type changingCluster func(sinceEdit time.Duration) (*unstructured.Unstructured, error)

func (c changingCluster) Get(_ context.Context, _ types.NamespacedName, into *unstructured.Unstructured) error {
	current, err := c(time.Since(edited))
	if err == nil {
		current.DeepCopyInto(into)
	}
	return err
}

func TestAHoldEndsWithAReadThatBeganAfterIt(t *testing.T) {
	stale, failing := scaledObject(t, `status: "True"`, -time.Hour), scaledObject(t, `status: "False", reason: TriggerError`, 3*time.Second)
	from := func(moment time.Duration, later *unstructured.Unstructured, err error) changingCluster {
		return func(sinceEdit time.Duration) (*unstructured.Unstructured, error) {
			if sinceEdit < moment {
				return stale, nil
			}
			return later, err
		}
	}
	for _, test := range []struct {
		name          string
		start, wantAt time.Duration
		cluster       changingCluster
		want          Status
		wantErr       bool
	}{
		{name: "nothing is reported", cluster: from(0, stale, nil), wantAt: 10 * time.Second, want: Undecided},
		{name: "a report ends it early", cluster: from(3*time.Second, failing, nil), wantAt: 3 * time.Second, want: InProgress},
		{name: "the event was queued", start: time.Minute, cluster: from(0, failing, nil), wantAt: time.Minute, want: InProgress},
		{name: "the cluster is down", cluster: from(0, nil, errors.New("down")), wantAt: 10 * time.Second, wantErr: true},
		{name: "it is deleted", cluster: from(0, nil, apierrors.NewNotFound(schema.GroupResource{}, "a")), wantAt: time.Second, wantErr: true},
	} {
		t.Run(test.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				time.Sleep(test.start)
				settled, err := Settle(t.Context(), test.cluster, stale)
				if at := time.Since(edited); (err != nil) != test.wantErr || at != test.wantAt {
					t.Fatalf("it ended after %v with %v, want after %v, and an error: %t", at, err, test.wantAt, test.wantErr)
				}
				if got, _ := Of(settled, time.Now()); got.Status != test.want {
					t.Errorf("the verdict is %+v, want %q", got, test.want)
				}
			})
		})
	}
}
