package read

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/syncstate/syncstate/internal/shared/kinds"
	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/pkg/client"
)

const (
	// serverPatience is how long a wait gives a server that is down, before the catalog's rules stand in for it.
	serverPatience = 15 * time.Second
	// boundTimeout tells a server that hangs from a kube-apiserver that does.
	boundTimeout = 5 * time.Second
)

// survey is what a cluster serves, and what its syncstate server has bound.
type survey struct {
	kinds *kinds.Set
	// bound is empty where no server is asked or installed. While the server is down it is the last one known, or nil.
	bound *views.BoundList
	// down says why the server does not answer, and downSince since when.
	down      error
	downSince time.Time
	// doubt is set if the server has an APIService, and its path was not found.
	doubt string
}

func (r *Reader) surveyed(ctx context.Context) (*survey, error) {
	r.mutex.Lock()
	known := r.survey
	r.mutex.Unlock()
	if known != nil {
		return known, nil
	}
	return r.resurvey(ctx, &survey{})
}

// Refresh makes later plans rest on what the cluster says from now on.
func (r *Reader) Refresh(ctx context.Context) error {
	r.mutex.Lock()
	previous := cmp.Or(r.survey, &survey{})
	r.mutex.Unlock()
	_, err := r.resurvey(ctx, previous)
	return err
}

func (r *Reader) resurvey(ctx context.Context, previous *survey) (*survey, error) {
	if r.options.ForWait {
		if err := r.Follower.Ready(ctx); err != nil {
			return nil, err
		}
	}
	s, started := &survey{bound: &views.BoundList{}}, time.Now()
	var err, boundErr error
	var group sync.WaitGroup
	group.Go(func() { s.kinds, err = kinds.Discover(ctx, r.Client.DiscoveryClient, r.options.Warn) })
	if r.options.Source != SourceLocal {
		s.bound, boundErr = r.readBound(ctx, "")
	}
	group.Wait()
	switch {
	case err != nil:
		return nil, err
	case boundErr == nil:
	case r.options.Source == SourceServer, apierrors.IsUnauthorized(boundErr), errors.Is(boundErr, views.ErrOlderServer):
		return nil, boundErr
	case errors.Is(boundErr, client.ErrNotInstalled):
		s.bound = &views.BoundList{}
		if s.kinds.HasServer {
			s.doubt = boundErr.Error()
		}
	default:
		s.bound, s.down, s.downSince = withoutServer(previous.bound), boundErr, cmp.Or(previous.downSince, started)
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.survey = s
	return s, nil
}

func (r *Reader) readBound(ctx context.Context, namespace string) (*views.BoundList, error) {
	ctx, cancel := context.WithTimeout(ctx, boundTimeout)
	defer cancel()
	bound, err := views.ReadBound(ctx, r.raw, namespace)
	if apierrors.IsNotFound(err) {
		return nil, fmt.Errorf("%w: %w", client.ErrNotInstalled, err)
	}
	return bound, err
}

// withoutServer keeps an administrator's rules from being replaced while the server is down, as far as they are known.
func withoutServer(known *views.BoundList) *views.BoundList {
	if known == nil {
		return nil
	}
	bound := &views.BoundList{Resources: maps.Clone(known.Resources)}
	for name, resource := range bound.Resources {
		resource.Unservable = true
		bound.Resources[name] = resource
	}
	return bound
}
