package source

import (
	"context"
	"errors"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/syncstate/syncstate/internal/shared/wait/follow"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/client"
)

// getter returns one target's state, or client.ErrTargetGone.
type getter func(ctx context.Context, name string) (*v1alpha1.SyncState, error)

// getEach reads a stream name by name, for a caller who may not list. It is forbidden only if every name is.
func (s *Stream) getEach(ctx context.Context, get getter) (*follow.Snapshot, error) {
	states, errs := make([]*v1alpha1.SyncState, len(s.Names)), make([]error, len(s.Names))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(maxConcurrentReads)
	for i, name := range s.Names {
		group.Go(func() error {
			states[i], errs[i] = get(ctx, name)
			if errors.Is(errs[i], client.ErrTargetGone) || apierrors.IsForbidden(errs[i]) {
				return nil
			}
			return errs[i]
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	snapshot := &follow.Snapshot{Forbidden: map[string]error{}}
	for i, name := range s.Names {
		switch {
		case errs[i] == nil:
			snapshot.States = append(snapshot.States, *states[i])
		case apierrors.IsForbidden(errs[i]):
			snapshot.Forbidden[name] = errs[i]
		}
	}
	if len(snapshot.Forbidden) == len(s.Names) {
		return nil, errs[0]
	}
	return snapshot, nil
}
