package write

import (
	"context"
	"maps"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/projection"
	"github.com/syncstate/syncstate/pkg/apis/syncstate"
)

// Admission decides whether writes are allowed.
type Admission interface {
	// Active reports whether Validate needs to be called.
	Active() bool
	Validate(ctx context.Context, updated, current *syncstate.SyncState, options *metav1.UpdateOptions) error
}

// admit asks once for each state of the view. A retry for a change that the view does not show is the same write.
func (w *Writer) admit(ctx context.Context, request *Request, p *plan, failed *attempt) error {
	p.admitted = true
	if failed != nil && failed.plan.admitted && showSameState(failed.plan.from, p.from) {
		return nil
	}
	updated, current := p.admissionObjects(request.Binding)
	return w.admission.Validate(ctx, updated, current, request.Options)
}

// admissionObjects are built from the target and the change, and hold nothing else of the caller's body,
// which could leave out or forge what a policy matches on.
func (p *plan) admissionObjects(b *binding.Binding) (updated, current *syncstate.SyncState) {
	view := b.View(p.from)
	current = toInternal(view.DeepCopy())
	view.Status = p.change.Status
	return toInternal(view.DeepCopy()), current
}

// showSameState reports whether two records give the same view, but for its resourceVersion and times.
func showSameState(a, b *projection.Record) bool {
	return a.UID == b.UID && a.Generation == b.Generation && maps.Equal(a.Labels, b.Labels) && a.Deleted.Equal(b.Deleted) &&
		ptr.Equal(a.LastSynced, b.LastSynced) && ptr.Equal(a.Observed, b.Observed) && a.Phase == b.Phase && a.Detail == b.Detail &&
		a.Revision == b.Revision && a.ObservedRevision == b.ObservedRevision
}
