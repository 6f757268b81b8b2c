package main

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/syncstate/syncstate/test/soak/audit"
)

// recoveryTimeout is how long each step of a recovery may take.
const recoveryTimeout = 90 * time.Second

func eventually(ctx context.Context, check func() error) error {
	var last error
	err := wait.PollUntilContextTimeout(ctx, 100*time.Millisecond, recoveryTimeout, true, func(context.Context) (bool, error) {
		last = check()
		return last == nil, nil
	})
	if err != nil {
		return fmt.Errorf("%w: %w", err, last)
	}
	return nil
}

// awaitRecovery ends with the writers at rest. Only then does a watch show that it has lost its latest events, or a whole kind.
func (s *soak) awaitRecovery(ctx context.Context) error {
	if err := s.awaitBindings(ctx); err != nil {
		return err
	}
	s.writeGate.Lock()
	defer s.writeGate.Unlock()
	return s.awaitWatchers(ctx)
}

// awaitBindings waits until every endpoint serves exactly the resources that are bound. From then on, none of them may be missing.
func (s *soak) awaitBindings(ctx context.Context) error {
	for _, resource := range resources {
		want := http.StatusOK
		if s.absent[resource] {
			want = http.StatusNotFound
		}
		r := request{method: http.MethodGet, path: listPath(audit.Query{Resource: resource.Name}, url.Values{})}
		for _, e := range s.endpoints {
			if err := eventually(ctx, func() error {
				answer := e.send(ctx, r)
				if answer.code != want || answer.partial {
					return fmt.Errorf("%s lists %s with %d (partial: %t), want %d: %.300s",
						e.host, resource.Name, answer.code, answer.partial, want, answer.body)
				}
				return nil
			}); err != nil {
				return err
			}
		}
		if !s.absent[resource] {
			s.recorder.markBound(resource)
		}
	}
	return nil
}

func (s *soak) awaitWatchers(ctx context.Context) error {
	for _, w := range s.watchers {
		if err := eventually(ctx, func() error {
			list, err := s.inspector.read(ctx, readOptions{query: w.query, form: asList})
			if err != nil {
				return err
			}
			if list.Partial {
				return fmt.Errorf("a list of %+v is still partial", w.query)
			}
			return w.checkHolds(list.Views, s.restoredAt)
		}); err != nil {
			return err
		}
	}
	return nil
}

func (s *soak) awaitOperations(ctx context.Context, count int64) error {
	for s.recorder.operations.Load() < count {
		before := s.recorder.operations.Load()
		if err := eventually(ctx, func() error {
			if s.recorder.operations.Load() == before {
				return fmt.Errorf("no request has been answered since operation %d", before)
			}
			return nil
		}); err != nil {
			return err
		}
	}
	return nil
}
