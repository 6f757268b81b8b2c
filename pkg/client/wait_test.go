package client_test

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/rest"
	clienttesting "k8s.io/client-go/testing"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/client"
	"github.com/syncstate/syncstate/pkg/generated/clientset/versioned/fake"
)

var target = client.Target{Resource: "toys.example.com", Namespace: "demo", Name: "robot"}

func at(generation, lastSynced int64, reason, detail string) *v1alpha1.SyncState {
	status := metav1.ConditionFalse
	if reason == v1alpha1.ReasonSynced {
		status = metav1.ConditionTrue
	}
	conditions := []metav1.Condition{{Type: v1alpha1.ConditionSynced, Status: status, Reason: reason}}
	state := robot(v1alpha1.SyncStateStatus{LastSyncedGeneration: &lastSynced, Detail: detail, Conditions: conditions})
	state.Generation = generation
	return state
}

func TestWaitEndsOnTheRightAnswer(t *testing.T) {
	replaced := at(1, 1, "Synced", "")
	replaced.Spec.Target.UID = "other"
	var outage *v1alpha1.SyncState
	for _, test := range []struct {
		name       string
		generation int64
		answers    []*v1alpha1.SyncState
		want       string
	}{
		{"an older generation's success", 5, []*v1alpha1.SyncState{at(4, 4, "Synced", "")}, "waiting"},
		{"a later generation's success", 3, []*v1alpha1.SyncState{at(4, 4, "Synced", "")}, "synced"},
		{"the wanted one, since overtaken", 3, []*v1alpha1.SyncState{at(4, 3, "GenerationBehind", "")}, "synced"},
		{"the current one is wanted", 0, []*v1alpha1.SyncState{at(4, 3, "GenerationBehind", "")}, "waiting"},
		{"overtaken by a deletion", 3, []*v1alpha1.SyncState{at(4, 3, "Deleting", "")}, "waiting"},
		{"a generation that was never reached", 3, []*v1alpha1.SyncState{at(4, 9, "GenerationBehind", "")}, "waiting"},
		{"an error that was there before", 0, []*v1alpha1.SyncState{at(4, 3, "Error", "a"), at(4, 3, "Error", "a")}, "waiting"},
		{"an error that changes", 0, []*v1alpha1.SyncState{at(4, 3, "Error", "a"), at(4, 3, "Error", "b")}, "failed"},
		{"the same error after a new try", 0,
			[]*v1alpha1.SyncState{at(4, 3, "Error", "a"), at(4, 3, "Progressing", ""), at(4, 3, "Error", "a")}, "failed"},
		{"an outage", 0, []*v1alpha1.SyncState{outage, at(4, 3, "Error", "a"), outage, at(4, 4, "Synced", "")}, "synced"},
		{"a stale success", 0, []*v1alpha1.SyncState{at(4, 3, "GenerationBehind", ""), at(3, 3, "Synced", "")}, "waiting"},
		{"another object of that name", 0, []*v1alpha1.SyncState{at(4, 3, "Progressing", ""), replaced}, "gone"},
	} {
		t.Run(test.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				clientset, started := fake.NewClientset(), time.Now()
				clientset.PrependWatchReactor("*", func(clienttesting.Action) (bool, watch.Interface, error) {
					return true, nil, apierrors.NewForbidden(v1alpha1.Resource("syncstates"), "", errors.New("no"))
				})
				// Each answer stands for five seconds, and the last for good.
				clientset.PrependReactor("get", "*", func(clienttesting.Action) (bool, runtime.Object, error) {
					answer := test.answers[min(int(time.Since(started)/(5*time.Second)), len(test.answers)-1)]
					if answer == outage {
						return true, nil, apierrors.NewServiceUnavailable("down")
					}
					return true, answer, nil
				})
				wanted := target
				wanted.Generation = test.generation
				ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
				defer cancel()
				err := client.New(clientset).Wait(ctx, wanted, client.WaitOptions{})
				var failure *client.SyncError
				outcomes := map[string]bool{
					"synced": err == nil, "failed": errors.As(err, &failure),
					"gone": errors.Is(err, client.ErrTargetGone), "waiting": errors.Is(err, context.DeadlineExceeded),
				}
				if !outcomes[test.want] {
					t.Errorf("got %v, want %s", err, test.want)
				}
			})
		})
	}
}

func TestWaitWatchesTheFake(t *testing.T) {
	other := at(4, 4, "Synced", "")
	other.Name = "toys.example.com:ball"
	clientset := fake.NewClientset(at(4, 3, "Progressing", ""), other)
	states := clientset.SyncstateV1alpha1().SyncStates("demo")
	ctx, cancel := context.WithCancel(t.Context())
	cancelAtOnce := client.WaitOptions{OnState: func(*v1alpha1.SyncState) { cancel() }}
	if err := client.New(clientset).Wait(ctx, target, cancelAtOnce); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}

	err := client.New(clientset).Wait(t.Context(), target, client.WaitOptions{OnState: func(state *v1alpha1.SyncState) {
		if *state.Status.LastSyncedGeneration == 3 {
			if _, err := states.Update(t.Context(), at(4, 4, "Synced", "done"), metav1.UpdateOptions{}); err != nil {
				t.Error(err)
			}
		} else if state.Status.Detail != "done" {
			t.Errorf("saw %s", state.Name)
		}
	}})
	if err != nil {
		t.Error(err)
	}
}

func TestWaitWatchesTheCollectionWhereOneKindIsForbidden(t *testing.T) {
	clientset := fake.NewClientset(at(4, 3, "Progressing", ""))
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	var selectors []string
	clientset.PrependWatchReactor("*", func(action clienttesting.Action) (bool, watch.Interface, error) {
		watching, _ := action.(clienttesting.WatchAction)
		selectors = append(selectors, watching.GetWatchRestrictions().Fields.String())
		if len(selectors) == 1 {
			return true, nil, apierrors.NewForbidden(v1alpha1.Resource("syncstates"), "", errors.New("no"))
		}
		cancel()
		return true, watch.NewRaceFreeFake(), nil
	})
	err := client.New(clientset).Wait(ctx, target, client.WaitOptions{})
	if want := []string{"metadata.name=robot", "metadata.name=toys.example.com:robot"}; !errors.Is(err, context.Canceled) || !slices.Equal(selectors, want) {
		t.Errorf("got %v after watches of %q, want watches of %q", err, selectors, want)
	}
}

// silentWatches answers each get with the next state, and never answers a watch.
type silentWatches struct {
	states []*v1alpha1.SyncState
}

func (s *silentWatches) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.URL.Query().Has("watch") {
		<-request.Context().Done()
		return nil, request.Context().Err()
	}
	response := httptest.NewRecorder()
	response.Header().Set("Content-Type", runtime.ContentTypeJSON)
	err := json.NewEncoder(response).Encode(s.states[0])
	s.states = s.states[min(1, len(s.states)-1):]
	return response.Result(), err
}

func TestWaitOutlastsASilentWatch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		server := &silentWatches{states: []*v1alpha1.SyncState{at(4, 3, "Progressing", ""), at(4, 4, "Synced", "")}}
		states, err := client.NewForConfig(&rest.Config{Host: "https://cluster.invalid", Transport: server})
		if err != nil {
			t.Fatal(err)
		}
		ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
		defer cancel()
		if err := states.Wait(ctx, target, client.WaitOptions{}); err != nil {
			t.Errorf("got %v, want success from the next read", err)
		}
	})
}

func TestWaitEndsOnAFinalFailureThatWasThereBefore(t *testing.T) {
	failed := at(1, 0, "Error", "BackoffLimitExceeded")
	failed.Status.Evidence.Proof = v1alpha1.ProofEnded
	failed.Status.Conditions = append(failed.Status.Conditions, metav1.Condition{Type: v1alpha1.ConditionStalled, Status: metav1.ConditionTrue})
	err := client.New(fake.NewClientset(failed)).Wait(t.Context(), target, client.WaitOptions{})
	if _, ok := errors.AsType[*client.SyncError](err); !ok {
		t.Errorf("got %v, want a SyncError", err)
	}
}
