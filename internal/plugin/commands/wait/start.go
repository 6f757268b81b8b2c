package wait

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/plugin/source"
	"github.com/syncstate/syncstate/internal/shared/wait/follow"
)

// partialPlanError says that the server cannot tell now which kinds it has bound.
type partialPlanError struct {
	causes []string
}

func (e *partialPlanError) Error() string { return strings.Join(e.causes, "\n") }

// awaitPlan looks up the selection, and tries again through an outage.
func (r *runner) awaitPlan(ctx context.Context, selection *cli.Selection) (*source.Plan, error) {
	for {
		plan, err := r.plan(ctx, selection)
		_, noKind := errors.AsType[*cli.NoKindError](err)
		mayPass := isOutage(err) || noKind && r.options.rules.awaitCreation
		if !mayPass || r.options.rules.lookOnce {
			return plan, err
		}
		if ctx.Err() == nil {
			r.env.Warn(cli.Explain(err) + "; trying again")
		}
		select {
		case <-ctx.Done():
		case <-time.After(min(follow.DefaultInterval, time.Until(r.deadline))):
		}
		if ctx.Err() != nil || !time.Now().Before(r.deadline) {
			message := fmt.Sprintf("timed out after %v before any object was read\n%s", r.options.timeout, cli.Explain(err))
			return nil, &cli.ExitError{Code: cli.ExitTimeout, Message: message}
		}
	}
}

func (r *runner) plan(ctx context.Context, selection *cli.Selection) (*source.Plan, error) {
	d, err := r.env.Rediscover(ctx)
	if err != nil {
		return nil, err
	}
	selectors, err := r.env.Selectors(ctx, selection)
	if err != nil {
		return nil, err
	}
	// Any other wait fails at once, since it does not find the object.
	if r.options.rules.awaitCreation || r.options.rules.forDeletion {
		if err := checkNamesCanExist(d, selectors); err != nil {
			return nil, err
		}
	}
	plan, err := r.reader.Plan(ctx, selectors, source.Options{EveryKind: r.options.rules.forDeletion, RenewAfter: follow.WaitRenewal})
	if err == nil && len(plan.Partial) > 0 {
		return nil, &partialPlanError{causes: plan.Partial}
	}
	return plan, err
}

func checkNamesCanExist(d *cli.Discovery, selectors []cli.Selector) error {
	for _, selector := range selectors {
		kind := d.Kinds[selector.Resource]
		// Roles, signing requests, IP addresses and a few others of Kubernetes' own kinds have laxer names.
		if selector.Name == "" || kind == nil || strings.HasSuffix(kind.Resource.Group, ".k8s.io") {
			continue
		}
		if problems := validation.IsDNS1123Subdomain(selector.Name); len(problems) > 0 {
			return fmt.Errorf("%q cannot be the name of a %s: %s", selector.Name, kind.Kind, strings.Join(problems, "; "))
		}
	}
	return nil
}

// isOutage tells what may pass by itself from a wrong command line, kubeconfig or certificate.
func isOutage(err error) bool {
	var status apierrors.APIStatus
	if errors.As(err, &status) {
		return status.Status().Code >= http.StatusInternalServerError || apierrors.IsTooManyRequests(err)
	}
	_, network := errors.AsType[*net.OpError](err)
	_, partial := errors.AsType[*partialPlanError](err)
	return network || partial || errors.Is(err, cli.ErrGroupUnavailable) || errors.Is(err, context.DeadlineExceeded) ||
		utilnet.IsProbableEOF(err) || utilnet.IsTimeout(err) || utilnet.IsHTTP2ConnectionLost(err)
}
