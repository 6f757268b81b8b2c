package registry

import (
	"context"
	"errors"
	"strconv"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/syncstate/syncstate/internal/server/upstream"
	"github.com/syncstate/syncstate/internal/shared/projection"
)

func (s *viewStorage) Get(ctx context.Context, name string, options *metav1.GetOptions) (runtime.Object, error) {
	ctx, cancel := withHeadroom(ctx)
	defer cancel()
	t, err := s.locate(ctx, name)
	if err != nil {
		return nil, err
	}
	var record *projection.Record
	cached := false
	if version, err := strconv.ParseUint(options.ResourceVersion, 10, 64); err == nil {
		record, cached = s.cache.Lookup(t.binding, t.namespace, t.name, version)
	}
	// The cache cannot tell a target that is missing from one that a label selector leaves out.
	if !cached || record == nil && len(t.binding.Labels) > 0 {
		record, err = s.upstream.Get(ctx, t.binding, t.namespace, t.name)
		if err != nil && !errors.Is(err, upstream.ErrNotFound) {
			return nil, t.explain(err)
		}
	}
	if record == nil {
		return nil, apierrors.NewNotFound(t.asked, t.askedName)
	}
	if t.binding.NotReady != "" {
		warn(ctx, t.binding.NotReadyMessage())
	}
	return projection.AsObject(t.view(record), s.namespaced), nil
}
