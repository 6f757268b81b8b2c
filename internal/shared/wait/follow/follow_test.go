package follow

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// scriptedSource fails its first reads, and gives every watch the same events.
type scriptedSource struct {
	failedReads int
	partial     string
	watchErr    error
	events      []watch.Event
	watches     int
}

func (s *scriptedSource) Read(context.Context) (*Snapshot[runtime.Object], error) {
	if s.failedReads > 0 {
		s.failedReads--
		return nil, errors.New("down")
	}
	return &Snapshot[runtime.Object]{Partial: s.partial, Watch: s.Watch}, nil
}

func (s *scriptedSource) Watch(context.Context) (watch.Interface, error) {
	s.watches++
	watcher := watch.NewRaceFreeFake()
	for _, event := range s.events {
		watcher.Action(event.Type, event.Object)
	}
	return watcher, s.watchErr
}

func describe(update Update[runtime.Object]) string {
	switch {
	case update.Err != nil:
		return "error"
	case update.Snapshot != nil:
		return "snapshot"
	case update.Deleted:
		return "deleted"
	}
	return "changed"
}

func TestUpdates(t *testing.T) {
	view := &v1alpha1.ClusterSyncState{}
	forbidden := apierrors.NewForbidden(v1alpha1.Resource("syncstates"), "", errors.New("no"))
	tests := []struct {
		name        string
		source      scriptedSource
		want        []string
		wantWatches int
	}{
		{
			name: "events follow the snapshot, without bookmarks",
			source: scriptedSource{events: []watch.Event{
				{Type: watch.Modified, Object: view}, {Type: watch.Bookmark, Object: view}, {Type: watch.Deleted, Object: view},
			}},
			want: []string{"snapshot", "changed", "deleted"}, wantWatches: 1,
		},
		{
			name:   "an expired watch leads to a new read",
			source: scriptedSource{events: []watch.Event{{Type: watch.Error, Object: &metav1.Status{Code: 410}}}},
			want:   []string{"snapshot", "snapshot", "snapshot"}, wantWatches: 2,
		},
		{
			name:   "a forbidden watch is not tried again",
			source: scriptedSource{watchErr: forbidden},
			want:   []string{"snapshot", "snapshot", "snapshot"}, wantWatches: 1,
		},
		{
			name:   "a failed watch is tried again",
			source: scriptedSource{watchErr: errors.New("down")},
			want:   []string{"snapshot", "snapshot", "snapshot"}, wantWatches: 2,
		},
		{
			name:   "a partial snapshot is read again although its watch is quiet",
			source: scriptedSource{partial: "a kind is unreadable"},
			want:   []string{"snapshot", "snapshot"}, wantWatches: 1,
		},
		{name: "failed reads are retried", source: scriptedSource{failedReads: 2}, want: []string{"error", "error", "snapshot"}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			var got []string
			for update := range Updates(t.Context(), &Follower{Interval: time.Microsecond}, test.source.Read) {
				got = append(got, describe(update))
				if len(got) == len(test.want) {
					break
				}
			}
			if !slices.Equal(got, test.want) || test.source.watches != test.wantWatches {
				t.Errorf("got %v with %d watches, want %v with %d", got, test.source.watches, test.want, test.wantWatches)
			}
		})
	}
}

func TestARefusalIsBelievedOnlyIfAReadyServerRepeatsIt(t *testing.T) {
	forbidden := apierrors.NewForbidden(v1alpha1.Resource("syncstates"), "", errors.New("no"))
	tests := []struct {
		name string
		// reads and probes are used up in order, and then succeed.
		reads, probes []error
		want          error
	}{
		{name: "one 403", reads: []error{forbidden}},
		{name: "one 401", reads: []error{apierrors.NewUnauthorized("who?")}},
		{name: "two of them", reads: []error{forbidden, forbidden}, want: forbidden},
		{name: "a server that is starting", reads: []error{forbidden, forbidden}, probes: []error{ErrNotReady}, want: ErrNotReady},
	}
	next := func(errs *[]error) (err error) {
		if len(*errs) > 0 {
			err, *errs = (*errs)[0], (*errs)[1:]
		}
		return err
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			follower := &Follower{Interval: time.Microsecond, Ready: func(context.Context) error { return next(&test.probes) }}
			read := func(context.Context) (*Snapshot[string], error) { return &Snapshot[string]{}, next(&test.reads) }
			for update := range Updates(t.Context(), follower, read) {
				if !errors.Is(update.Err, test.want) {
					t.Errorf("the first update has the error %v, want %v", update.Err, test.want)
				}
				break
			}
		})
	}
}

func TestAnUnansweredReadIsGivenUpAndTheNextGetsLonger(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		slow := func(ctx context.Context) (*Snapshot[runtime.Object], error) {
			select {
			case <-time.After(firstReadTimeout + time.Second):
				return &Snapshot[runtime.Object]{}, nil
			case <-ctx.Done():
				return nil, ctx.Err()
			}
		}
		var got []string
		for update := range Updates(t.Context(), &Follower{}, slow) {
			if got = append(got, describe(update)); len(got) == 2 {
				break
			}
		}
		if want := []string{"error", "snapshot"}; !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}
