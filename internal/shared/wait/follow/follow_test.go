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
	"k8s.io/apimachinery/pkg/watch"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// scriptedSource fails its first reads, and gives every watch the same events.
type scriptedSource struct {
	failedReads int
	partial     string
	renewAfter  time.Duration
	watchErr    error
	events      []watch.Event
	watches     int
}

func (s *scriptedSource) Read(context.Context) (*Snapshot, error) {
	if s.failedReads > 0 {
		s.failedReads--
		return nil, errors.New("down")
	}
	return &Snapshot{Partial: s.partial, RenewAfter: s.renewAfter}, nil
}

func (s *scriptedSource) Watch(context.Context, string) (watch.Interface, error) {
	s.watches++
	events := make(chan watch.Event, len(s.events))
	for _, event := range s.events {
		events <- event
	}
	return watch.NewProxyWatcher(events), s.watchErr
}

func describe(update Update) string {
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
			for update := range Updates(t.Context(), &test.source, time.Microsecond) {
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

func TestARenewalLeavesNoGap(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		started, reads := time.Now(), 0
		for range Updates(t.Context(), &scriptedSource{renewAfter: WaitRenewal}, DefaultInterval) {
			reads++
			if reads == 2 {
				break
			}
		}
		if elapsed := time.Since(started); elapsed != WaitRenewal {
			t.Errorf("the second read came after %v on the fake clock, want %v", elapsed, WaitRenewal)
		}
	})
}
