package listing

import (
	"errors"
	"strings"
	"testing"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/internal/shared/wait/follow"
	"github.com/syncstate/syncstate/internal/shared/wait/read"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

func TestAForbiddenKind(t *testing.T) {
	tests := []struct {
		name                                 string
		implied, bound, fromManifests, alone bool
		wantFailure                          bool
	}{
		{name: "in the arguments", wantFailure: true},
		{name: "in a manifest", fromManifests: true},
		{name: "in a manifest, and bound", fromManifests: true, bound: true, wantFailure: true},
		{name: "in a manifest, with nothing else", fromManifests: true, alone: true, wantFailure: true},
		{name: "among all kinds", implied: true},
		{name: "among all kinds, and bound", implied: true, bound: true, wantFailure: true},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			r := New(&read.Plan{}, &cli.Selection{}, test.fromManifests)
			r.Add(read.Update{
				Stream: &read.Stream{Scope: decide.Scope{Resource: "toys.example.com", Implied: test.implied}, Bound: test.bound},
				Update: decide.Update{Err: &decide.Refusal{Reason: decide.ReasonForbidden, Cause: errors.New("toys are forbidden")}},
			})
			if !test.alone {
				r.Add(read.Update{Stream: &read.Stream{}, Update: decide.Update{Snapshot: &follow.Snapshot[*v1alpha1.SyncState]{}}})
			}
			var coverage strings.Builder
			r.PrintCoverage(&coverage)
			named := strings.Contains(coverage.String(), "forbidden: toys.example.com")
			if (r.Err() != nil) != test.wantFailure || !test.wantFailure && !named {
				t.Errorf("got the error %v and the coverage %q, want failure %v and the kind named", r.Err(), &coverage, test.wantFailure)
			}
		})
	}
}
