// Package flux offers syncstate's catalog as a StatusReader for Flux's fork of kstatus, which Helm 4 uses too.
package flux

import (
	"context"
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/engine"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/event"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/statusreaders"
	"github.com/fluxcd/cli-utils/pkg/kstatus/status"
	"github.com/fluxcd/cli-utils/pkg/object"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/syncstate/syncstate/kstatus/internal/verdict"
)

// NewStatusReader returns a reader for every kind, so put it after any readers of your own.
func NewStatusReader(mapper meta.RESTMapper) engine.StatusReader {
	return reader{statusreaders.NewGenericStatusReader(mapper, compute)}
}

type reader struct {
	engine.StatusReader
}

// ReadStatusForObject is what a watcher calls. A poller calls ReadStatus, which need not wait, since it is called again.
func (r reader) ReadStatusForObject(
	ctx context.Context, cluster engine.ClusterReader, seen *unstructured.Unstructured,
) (*event.ResourceStatus, error) {
	settled, err := verdict.Settle(ctx, cluster, seen)
	if err != nil {
		// This reads once more, and reports a failure as kstatus's callers expect it.
		return r.ReadStatus(ctx, cluster, object.UnstructuredToObjMetadata(seen))
	}
	return r.StatusReader.ReadStatusForObject(ctx, cluster, settled)
}

func compute(u *unstructured.Unstructured) (*status.Result, error) {
	result, err := verdict.Of(u, time.Now())
	switch {
	case err != nil:
		return nil, err
	case result.Status == verdict.Undecided:
		return status.Compute(u)
	}
	return &status.Result{Status: status.Status(result.Status), Message: result.Message}, nil
}
