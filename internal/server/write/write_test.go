package write

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/tidwall/gjson"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/syncstate/syncstate/internal/server/upstream"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const (
	fail      = "status: {phase: Error}"
	finish    = "status: {phase: Finished, lastSyncedGeneration: 1}"
	recreated = "metadata: {uid: second}"
	namesUID  = "\nspec: {target: {uid: first}}"
)

func TestWhatAWriteReadsAndSends(t *testing.T) {
	refusal := &upstream.Refusal{Causes: field.ErrorList{field.Forbidden(field.NewPath("status"), "no")}}
	for _, test := range []struct {
		name, request string
		// unseen is a change that the cache lacks, and meanwhile one just ahead of the first patch.
		unseen, meanwhile string
		answer            error

		wantCode               int32
		wantReads, wantPatches int
		wantPhase              string
	}{
		{name: "from the cache", request: fail, wantCode: 200, wantPatches: 1, wantPhase: "Error"},
		{name: "success with a uid", request: finish + namesUID, wantCode: 200, wantPatches: 1, wantPhase: "Finished"},
		{name: "success without a uid", request: finish, wantCode: 200, wantReads: 1, wantPatches: 1, wantPhase: "Finished"},
		{name: "an unrelated change", request: fail, meanwhile: "spec: {a: b}", wantCode: 200, wantPatches: 1, wantPhase: "Error"},
		{name: "a stale cache", request: fail, unseen: finish, wantCode: 200, wantReads: 1, wantPatches: 2, wantPhase: "Error"},
		{name: "no change", request: "status: {phase: null}", wantCode: 200, wantReads: 1},
		{name: "no change in a stale cache", request: "status: {phase: null}", unseen: fail, wantCode: 200, wantReads: 1, wantPatches: 1},
		{name: "an invalid request", request: "status: {phase: Done}", wantCode: 422, wantReads: 1},
		{name: "recreated before", request: fail, unseen: recreated, wantCode: 200, wantReads: 1, wantPatches: 2, wantPhase: "Error"},
		{
			name: "recreated before success", request: finish, unseen: recreated,
			wantCode: 200, wantReads: 1, wantPatches: 1, wantPhase: "Finished",
		},
		{name: "recreated during success", request: finish, meanwhile: recreated, wantCode: 409, wantReads: 2, wantPatches: 1},
		{name: "recreated, with the old uid", request: fail + namesUID, unseen: recreated, wantCode: 409, wantReads: 1, wantPatches: 1},
		{
			name: "a resourceVersion", request: fail + "\nmetadata: {resourceVersion: '1'}", meanwhile: "spec: {a: b}",
			wantCode: 409, wantReads: 1, wantPatches: 1,
		},
		{name: "a refusal", request: fail, answer: refusal, wantCode: 422, wantPatches: 1},
		{name: "a refusal without a cause", request: fail, answer: upstream.ErrConflict, wantCode: 422, wantReads: 2, wantPatches: 2},
		{name: "no status subresource", request: fail, answer: upstream.ErrNotFound, wantCode: 503, wantReads: 2, wantPatches: 2},
		{name: "an unknown outcome", request: fail, answer: apierrors.NewTimeoutError("maybe", 0), wantCode: 504, wantPatches: 1},
	} {
		t.Run(test.name, func(t *testing.T) {
			target := newFakeTarget()
			target.beforePatch = func() error { return test.answer }
			if test.unseen != "" {
				target.change(test.unseen)
			}
			if test.meanwhile != "" {
				target.changeBeforeFirstPatch(test.meanwhile)
			}
			_, err := New(target, target, noAdmission).Write(t.Context(), mergePatch(bind(t, plainFields), test.request))

			const outcome = "code %d, %d reads, %d patches and the phase %q"
			got := fmt.Sprintf(outcome, codeOf(err), target.reads, target.patches, gjson.GetBytes(target.live, "status.phase").Str)
			if want := fmt.Sprintf(outcome, test.wantCode, test.wantReads, test.wantPatches, test.wantPhase); got != want {
				t.Errorf("got %s (%v), want %s", got, err, want)
			}
		})
	}
}

func TestAWriteLandsAfterANewDefaultHasChangedTheTarget(t *testing.T) {
	target := newFakeTarget()
	target.live = merge(target.live, "status: {phase: Progressing}")
	result, err := New(target, target, noAdmission).Write(t.Context(), mergePatch(bind(t, plainFields), fail))
	if err != nil || result.Record.Phase != v1alpha1.PhaseError {
		t.Errorf("got %v, %v; want the phase Error", result, err)
	}
}

func TestAdmissionSeesEachAttemptedWriteOnce(t *testing.T) {
	const name = "toys.example.com:robot "
	for _, test := range []struct {
		name, meanwhile string
		denial          error
		want            []string
		wantPatches     int
	}{
		{name: "a plain write", meanwhile: "{}", want: []string{name + ">Error"}, wantPatches: 1},
		{name: "a retry of the same write", meanwhile: "status: {other: a}", want: []string{name + ">Error"}, wantPatches: 2},
		{name: "a retry from another state", meanwhile: finish, want: []string{name + ">Error", name + "Finished>Error"}, wantPatches: 2},
		{name: "a denial", denial: apierrors.NewForbidden(schema.GroupResource{}, "", errors.New("no")), want: []string{name + ">Error"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			target, admission := newFakeTarget(), &fakeAdmission{denial: test.denial}
			target.changeBeforeFirstPatch(test.meanwhile)
			_, err := New(target, target, admission).Write(t.Context(), mergePatch(bind(t, plainFields), fail))
			if !errors.Is(err, test.denial) || !slices.Equal(admission.seen, test.want) || target.patches != test.wantPatches {
				t.Errorf("got %v, reviews %q and %d patches; want %v, %q and %d",
					err, admission.seen, target.patches, test.denial, test.want, test.wantPatches)
			}
		})
	}
}

func TestASupersededReportNeedsAResourceVersion(t *testing.T) {
	target, b := newFakeTarget(), bind(t, plainFields)
	target.change("{metadata: {generation: 2}, status: {last: 2, phase: Finished}}")
	target.cached = target.live
	const late = "status: {phase: Error, observedGeneration: 1}"
	writer := New(target, target, noAdmission)
	if _, err := writer.Write(t.Context(), mergePatch(b, late)); !apierrors.HasStatusCause(err, v1alpha1.CauseSuperseded) {
		t.Errorf("got %v, want the cause Superseded", err)
	}
	if _, err := writer.Write(t.Context(), mergePatch(b, late+"\nmetadata: {resourceVersion: '2'}")); err != nil {
		t.Errorf("got %v with a resourceVersion, want success", err)
	}
}

func TestALateReportIsSupersededAlthoughItsGenerationIsStored(t *testing.T) {
	const dated = "{type: status, verbosity: phase, statusConfig: {generationPath: last, phasePath: phase, observedGenerationPath: seen}}"
	for request, want := range map[string]int32{
		"status: {phase: Error, observedGeneration: 1}":    http.StatusConflict,
		"status: {phase: Finished, observedGeneration: 1}": http.StatusOK,
		"status: {phase: Error, observedGeneration: 2}":    http.StatusOK,
		"status: {phase: Error}":                           http.StatusOK,
	} {
		target := newFakeTarget()
		target.change("{metadata: {generation: 2}, status: {last: 2, seen: 1, phase: Finished}}")
		target.cached = target.live
		if _, err := New(target, target, noAdmission).Write(t.Context(), mergePatch(bind(t, dated), request)); codeOf(err) != want {
			t.Errorf("%s gives %v, want the code %d", request, err, want)
		}
	}
}

func TestWhatIsNotWrittenAsAskedGetsAWarning(t *testing.T) {
	const owned = "{type: ownedCondition, ownedConditionConfig: {type: Mine}}"
	for _, test := range []struct{ name, state, request, want string }{
		{"an unbound field", plainFields, "status: {observedGeneration: 1}", "status.observedGeneration was not written"},
		{"an unprintable detail", plainFields, `status: {detail: "a\x7f"}`, "replaced with U+FFFD"},
		{"half of a condition's generation", owned, "status: {lastSyncedGeneration: null}", "status.lastSyncedGeneration was not written"},
	} {
		t.Run(test.name, func(t *testing.T) {
			target, b := newFakeTarget(), bind(t, test.state)
			writer := New(target, target, noAdmission)
			if result, err := writer.Write(t.Context(), mergePatch(b, finish)); err != nil || len(result.Warnings) > 0 {
				t.Fatalf("a plain write gave %v, %v; want no warning", result, err)
			}
			result, err := writer.Write(t.Context(), mergePatch(b, test.request))
			if err != nil || !strings.Contains(fmt.Sprint(result.Warnings), test.want) {
				t.Errorf("got %v, %v; want a warning with %q", result, err, test.want)
			}
		})
	}
}

func TestAWriteGivesUpWithItsContext(t *testing.T) {
	target := newFakeTarget()
	ctx, cancel := context.WithCancel(t.Context())
	target.beforePatch = func() error {
		target.change(fmt.Sprintf("status: {detail: write %d}", target.patches))
		if target.patches == 3 {
			cancel()
		}
		return nil
	}
	writer := New(target, target, noAdmission)
	if _, err := writer.Write(ctx, mergePatch(bind(t, plainFields), fail)); codeOf(err) != http.StatusGatewayTimeout {
		t.Errorf("got %v, want a timeout", err)
	}
	if len(writer.locks.byKey) != 0 {
		t.Errorf("%d locks are left, want none", len(writer.locks.byKey))
	}
}

// Every writer appends to its reporter's detail, through one of two replicas whose caches never catch up.
func TestConcurrentWritersLoseNothing(t *testing.T) {
	const writers = 12
	target := newFakeTarget()
	replicas := []*Writer{New(target, target, noAdmission), New(target, target, noAdmission)}
	reporters := []string{"a", "b", "c"}

	var group sync.WaitGroup
	for _, reporter := range reporters {
		b := bind(t, "{type: ownedCondition, ownedConditionConfig: {type: "+reporter+"}}")
		for i := range writers {
			request := mergePatch(b, "{}")
			request.Apply = func(view *v1alpha1.SyncState) (*v1alpha1.SyncState, error) {
				view.Status.Phase = v1alpha1.PhaseProgressing
				view.Status.Detail += fmt.Sprintf("(%s%d)", reporter, i)
				return view, nil
			}
			group.Go(func() {
				if _, err := replicas[i%2].Write(t.Context(), request); err != nil {
					t.Error(err)
				}
			})
			group.Go(func() { target.change(fmt.Sprintf("status: {owner: %s%d}", reporter, i)) })
		}
	}
	group.Wait()

	conditions := gjson.GetBytes(target.live, "status.conditions").Array()
	if len(conditions) != len(reporters) {
		t.Fatalf("the conditions are %v, want one for each of %v", conditions, reporters)
	}
	for _, condition := range conditions {
		for i := range writers {
			mark, message := fmt.Sprintf("(%s%d)", condition.Get("type"), i), condition.Get("message").Str
			if strings.Count(message, mark) != 1 {
				t.Errorf("the message is %q, want %s in it once", message, mark)
			}
		}
	}
}
