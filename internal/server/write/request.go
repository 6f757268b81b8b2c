package write

import (
	"errors"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/apiserver/pkg/util/dryrun"

	"github.com/syncstate/syncstate/internal/server/upstream"
	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/projection"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Request is one caller's update or patch of one view.
type Request struct {
	Binding         *binding.Binding
	Namespace, Name string
	// Asked and AskedName are what the caller asked for, which is what errors must name.
	Asked     schema.GroupResource
	AskedName string

	// Apply returns the view that the caller wants, given a copy of the current one. It may be called many times.
	Apply   func(current *v1alpha1.SyncState) (*v1alpha1.SyncState, error)
	IsPatch bool
	Options *metav1.UpdateOptions
}

func (r *Request) key() targetKey {
	return targetKey{bindingID: r.Binding.ID, namespace: r.Namespace, name: r.Name}
}

func (r *Request) isDryRun() bool { return dryrun.IsDryRun(r.Options.DryRun) }

func (r *Request) patch(change *projection.Change) upstream.Patch {
	return upstream.Patch{Binding: r.Binding, Namespace: r.Namespace, Name: r.Name, Change: change, DryRun: r.isDryRun()}
}

func (r *Request) checkWritable() error {
	switch b := r.Binding; {
	case b.ReadOnly:
		refusal := apierrors.NewMethodNotSupported(r.Asked, "update")
		refusal.ErrStatus.Message = fmt.Sprintf("the sync state of %s is read-only under %s: %s", b.Resource, b.Source, b.WhyReadOnly)
		return refusal
	case b.NotReady != "":
		return apierrors.NewServiceUnavailable(b.NotReadyMessage())
	}
	return nil
}

// checkRetry decides, from the live state, whether a patch failed only because the target has changed.
func (r *Request) checkRetry(failed *attempt, live *projection.Record) error {
	from := failed.plan.from
	switch {
	case failed.plan.fromCache:
		// Even an equal resourceVersion proves nothing: a new default in a CRD changes objects without one.
		return nil
	case live.UID != from.UID:
		return r.replaced()
	case live.ResourceVersion != from.ResourceVersion:
		return nil
	case errors.Is(failed.err, upstream.ErrNotFound):
		return apierrors.NewServiceUnavailable(r.Binding.Resource +
			` has no status subresource, and writes go nowhere else: add "subresources: {status: {}}" to its CRD`)
	default:
		return r.invalid(field.ErrorList{field.Invalid(field.NewPath("status"), field.OmitValueType{},
			"the API server of "+r.Binding.Resource+" refused the write without a cause, although the target has not changed")})
	}
}

func (r *Request) explainRefusal(err error) error {
	var refusal *upstream.Refusal
	if errors.As(err, &refusal) {
		return r.invalid(refusal.Causes)
	}
	return err
}

// checkKept catches mutating webhooks, which can drop a field from a write that succeeds.
func (r *Request) checkKept(change *projection.Change, written *projection.Record) error {
	outcome := "the rest of the write was applied"
	if r.isDryRun() {
		outcome = "this was a dry run"
	}
	var errs field.ErrorList
	for _, dropped := range change.Dropped(written) {
		errs = append(errs, field.Invalid(field.NewPath("status", dropped.View), field.OmitValueType{}, fmt.Sprintf(
			"the target did not keep this value at %s (%s): look for a mutating webhook, an admission policy or a default on %s",
			dropped.Target, outcome, r.Binding.Resource)))
	}
	if len(errs) > 0 {
		return r.invalid(errs)
	}
	return nil
}

func (r *Request) invalid(errs field.ErrorList) *apierrors.StatusError {
	kind := schema.GroupKind{Group: v1alpha1.GroupName, Kind: "ClusterSyncState"}
	if r.Binding.Namespaced {
		kind.Kind = "SyncState"
	}
	return apierrors.NewInvalid(kind, r.AskedName, errs)
}

func (r *Request) conflict(why string) *apierrors.StatusError {
	return apierrors.NewConflict(r.Asked, r.AskedName, errors.New(why))
}

func (r *Request) conflictBecause(cause metav1.CauseType, why string) *apierrors.StatusError {
	err := r.conflict(why)
	err.ErrStatus.Details.Causes = []metav1.StatusCause{{Type: cause, Message: why}}
	return err
}

func (r *Request) replaced() *apierrors.StatusError {
	return r.conflictBecause(v1alpha1.CauseTargetReplaced,
		"the target was deleted and created again with another uid, and nothing was written to the new one")
}
