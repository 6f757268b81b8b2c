package write

import (
	"cmp"
	"context"
	"errors"
	"net/http"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apiserver/pkg/audit"
	"k8s.io/apiserver/pkg/endpoints/request"
	"k8s.io/klog/v2"
)

// logWrite records who reported what, since the target's own audit trail shows only the server. It takes
// values only from a validated plan, and never the detail: logs have more readers than views do.
func logWrite(ctx context.Context, r *Request, p *plan, err error) {
	caller := ""
	if user, ok := request.UserFrom(ctx); ok {
		caller = user.GetName()
	}
	values := []any{
		"caller", caller, "resource", r.Binding.Resource, "target", klog.KRef(r.Namespace, r.Name),
		"auditID", audit.GetAuditIDTruncated(ctx), "dryRun", r.isDryRun(), "code", codeOf(err),
	}
	if p != nil {
		var fields []string
		for _, written := range p.change.Fields {
			fields = append(fields, written.View)
		}
		status := p.change.Status
		values = append(values, "fields", fields, "phase", string(status.Phase), "generation", p.from.Generation)
		if observed := cmp.Or(status.ObservedGeneration, p.reported); observed != nil {
			values = append(values, "observedGeneration", *observed)
		}
		if status.LastSyncedGeneration != nil {
			values = append(values, "lastSyncedGeneration", *status.LastSyncedGeneration)
		}
		if status.Revision != "" || status.ObservedRevision != "" {
			values = append(values, "revision", status.Revision, "observedRevision", status.ObservedRevision)
		}
	}
	klog.FromContext(ctx).Info("Write", values...)
}

func codeOf(err error) int32 {
	var status apierrors.APIStatus
	switch {
	case err == nil:
		return http.StatusOK
	case errors.As(err, &status):
		return status.Status().Code
	default:
		return http.StatusInternalServerError
	}
}
