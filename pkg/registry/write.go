package registry

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apiserver/pkg/audit"
	"k8s.io/apiserver/pkg/endpoints/request"
	"k8s.io/apiserver/pkg/registry/rest"
	"k8s.io/apiserver/pkg/util/dryrun"
	"k8s.io/klog/v2"

	"github.com/syncstate/syncstate/internal/metrics"
	"github.com/syncstate/syncstate/internal/projection"
	"github.com/syncstate/syncstate/internal/upstream"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Update serves PUT and every kind of patch, within the handler's 34 seconds. It never creates.
func (s *single) Update(ctx context.Context, name string, updated rest.UpdatedObjectInfo, _ rest.ValidateObjectFunc, admit rest.ValidateObjectUpdateFunc, _ bool, options *metav1.UpdateOptions) (runtime.Object, bool, error) {
	ctx, cancel := withHeadroom(ctx)
	defer cancel()
	t, err := s.locate(ctx, name)
	if err != nil {
		return nil, false, err
	}
	w := &write{single: s, target: t, updated: updated, admit: admit, options: options}
	record, err := w.run(ctx)
	w.log(ctx, err)
	if err != nil {
		return nil, false, err
	}
	warn(ctx, w.warnings...)
	if record.Verdict.Reason == v1alpha1.ReasonInvalidState {
		// A malformed field is already absent from the view, so a request to remove it changes nothing.
		warn(ctx, "the state is still invalid, and only a valid value replaces a malformed one: "+record.Verdict.Message)
	}
	return s.internal(t.view(record)), false, nil
}

// write is one request to change a sync state.
type write struct {
	*single
	target  *target
	updated rest.UpdatedObjectInfo
	admit   rest.ValidateObjectUpdateFunc
	options *metav1.UpdateOptions

	// change and warnings are those of the latest attempt.
	change   *projection.Change
	warnings []string
}

func (w *write) run(ctx context.Context) (*projection.Record, error) {
	b := w.target.binding
	switch {
	case b.ReadOnly:
		refusal := apierrors.NewMethodNotSupported(w.target.asked, "update")
		refusal.ErrStatus.Message = fmt.Sprintf("the sync state of %s is read-only under %s: %s", b.Resource, b.Source, b.WhyReadOnly)
		return nil, refusal
	case b.NotReady != "":
		return nil, apierrors.NewServiceUnavailable(b.NotReadyMessage())
	}

	release, err := w.takeTurn(ctx, w.target.key())
	if err != nil {
		return nil, err
	}
	defer release()

	// A guess saves a read. Only a write that kube-apiserver accepts can rest on it, since that is pinned
	// to the guess's version; a refusal or a no-op is decided again on the live state.
	if guess := w.guess(w.target); guess != nil && w.plan(ctx, guess) == nil && !w.change.Empty() {
		return w.commit(ctx, guess)
	}
	current, err := w.reread(ctx)
	if err != nil {
		return nil, err
	}
	if err := w.plan(ctx, current); err != nil || w.change.Empty() {
		return current, err
	}
	return w.commit(ctx, current)
}

// commit sends the planned change, and plans it again for as long as the target keeps changing under it.
func (w *write) commit(ctx context.Context, from *projection.Record) (*projection.Record, error) {
	t := w.target
	backoff := wait.Backoff{Duration: time.Millisecond, Factor: 2, Jitter: 1, Steps: math.MaxInt, Cap: 50 * time.Millisecond}
	for {
		written, sendErr := w.upstream.PatchStatus(ctx, t.binding, t.namespace, t.name, w.change, dryrun.IsDryRun(w.options.DryRun))
		if sendErr == nil {
			return written, w.verify(written)
		}
		var refusal *upstream.Refusal
		if !errors.Is(sendErr, upstream.ErrConflict) && !errors.Is(sendErr, upstream.ErrNotFound) && !errors.As(sendErr, &refusal) {
			return nil, sendErr
		}

		current, err := w.reread(ctx)
		switch {
		case err != nil:
			return nil, err
		case current.UID != from.UID:
			return nil, t.replaced()
		case current.ResourceVersion != from.ResourceVersion:
			// Whatever the answer was, it was about an older state.
		case refusal != nil:
			return nil, apierrors.NewInvalid(w.groupKind(), t.askedName, refusal.Causes)
		case errors.Is(sendErr, upstream.ErrNotFound):
			return nil, apierrors.NewServiceUnavailable(t.binding.Resource + ` has no status subresource, and writes go nowhere else: add "subresources: {status: {}}" to its CRD`)
		default:
			return nil, t.conflict("kube-apiserver reported a conflict although the target has not changed")
		}

		metrics.WriteRetries.WithLabelValues(t.binding.Resource).Inc()
		if err := w.plan(ctx, current); err != nil || w.change.Empty() {
			return current, err
		}
		from = current
		select {
		case <-time.After(backoff.Step()):
		case <-ctx.Done():
			return nil, apierrors.NewTimeoutError("nothing was written: the target kept changing", 1)
		}
	}
}

func (w *write) reread(ctx context.Context) (*projection.Record, error) {
	record, err := w.readLive(ctx, w.target)
	if err == nil {
		w.lastSeen.Add(w.target.key(), record)
	}
	return record, err
}

// verify catches mutating webhooks, which can drop a field from a write that succeeds.
func (w *write) verify(written *projection.Record) error {
	outcome := "the rest of the write was applied"
	if dryrun.IsDryRun(w.options.DryRun) {
		outcome = "this was a dry run"
	} else {
		w.lastSeen.Add(w.target.key(), written)
	}
	var errs field.ErrorList
	for _, lost := range w.target.binding.Lost(w.change, written) {
		errs = append(errs, field.Invalid(field.NewPath("status", lost.View), field.OmitValueType{}, fmt.Sprintf(
			"the target did not keep this value at %s (%s): look for a mutating webhook, an admission policy or a default on %s",
			lost.Target, outcome, w.target.binding.Resource)))
	}
	if len(errs) > 0 {
		return apierrors.NewInvalid(w.groupKind(), w.target.askedName, errs)
	}
	return nil
}

// log records who asked, since the target's own audit trail shows only the server.
func (w *write) log(ctx context.Context, err error) {
	caller := ""
	if user, ok := request.UserFrom(ctx); ok {
		caller = user.GetName()
	}
	code := int32(http.StatusOK)
	var status apierrors.APIStatus
	if errors.As(err, &status) {
		code = status.Status().Code
	}
	var fields []string
	if w.change != nil {
		for _, written := range w.change.Fields() {
			fields = append(fields, written.View)
		}
	}
	klog.FromContext(ctx).Info("Write", "caller", caller, "resource", w.target.binding.Resource, "target", klog.KRef(w.target.namespace, w.target.name),
		"auditID", audit.GetAuditIDTruncated(ctx), "fields", fields, "dryRun", dryrun.IsDryRun(w.options.DryRun), "code", code)
}
