package read

import (
	"context"
	"fmt"

	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/syncstate/syncstate/internal/shared/catalog"
	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// addEveryKind adds the streams of a selection without a kind.
func (p *planner) addEveryKind(template *Stream, bound *views.BoundList) error {
	for _, group := range p.kinds.SilentGroups() {
		p.plan.Gaps = append(p.plan.Gaps, decide.Gap{Reason: decide.ReasonGroupSilent, Subject: group})
		p.plan.Doubt += group
	}
	namespaced, clusterScoped := *template, *template
	namespaced.namespaced, namespaced.Implied, clusterScoped.Implied = true, true, true
	clusterScoped.Selection += " of the cluster"
	if err := p.addKindsOfScope(namespaced, bound); err != nil || template.Namespace != "" {
		return err
	}
	return p.addKindsOfScope(clusterScoped, bound)
}

// addKindsOfScope reads what the server judges alone through its collection if it can, and all else kind by kind.
func (p *planner) addKindsOfScope(template Stream, bound *views.BoundList) error {
	collection, err := p.collectionFor(template, bound)
	if err != nil {
		return err
	}
	for _, kind := range p.kinds.Preferred() {
		if kind.Namespaced != template.namespaced || !kind.Watchable {
			continue
		}
		s := template
		s.Kind, s.Resource = kind, kind.Resource()
		for _, s := range append([]Stream{s}, p.impliedReporters(&s, bound)...) {
			served, isBound := bound.Resources[s.Resource]
			own := p.ownBinding(&s) != nil
			switch {
			case collection != nil && isBound && !own && (!served.SomeObjects || s.ImpliedReporter):
			case isBound || own || s.Expect[""].Deleted || catalog.Lookup(kind.CatalogKind()).Reports():
				p.keep(p.judged(s, bound))
				if collection != nil {
					collection.leftOut.Insert(s.Resource)
				}
			}
		}
	}
	return nil
}

// collectionFor adds the stream of a collection, unless that is forbidden or would be partial for a kind that is not needed
// from the server.
func (p *planner) collectionFor(s Stream, bound *views.BoundList) (*Stream, error) {
	isOfUse, unserved := false, ""
	for joined, served := range bound.Resources {
		resource, _ := v1alpha1.SplitReporter(joined)
		switch {
		case served.Namespaced != s.namespaced:
			continue
		case p.isExcluded(joined), served.Unservable && served.Auto && p.options.Source != SourceServer:
			s.refusal = notBound(joined)
		case served.Unservable && p.kinds.Resource(resource) == nil:
			unserved = max(unserved, resource)
		}
		isOfUse = true
	}
	if isOfUse && s.refusal == nil {
		attributes := authorizationv1.ResourceAttributes{
			Verb: "list", Group: v1alpha1.GroupName, Resource: views.CollectionResource(s.namespaced), Namespace: s.Namespace,
		}
		if allowed, err := p.Allowed(p.ctx, attributes); err != nil {
			return nil, err
		} else if allowed {
			s.Bound, s.leftOut = true, sets.New[string]()
			s.routes = []route{s.collectionRoute()}
			p.keep(&s)
			return &s, nil
		}
	}
	if unserved != "" {
		// The collection would say so itself: a bound kind is never left out in silence.
		p.plan.Incomplete = fmt.Errorf("%w: %s is bound and not served: see `kubectl get apiservices`", ErrIncomplete, unserved)
	}
	return nil, nil
}

// Allowed asks the cluster whether the caller has a permission.
func (r *Reader) Allowed(ctx context.Context, attributes authorizationv1.ResourceAttributes) (bool, error) {
	review := &authorizationv1.SelfSubjectAccessReview{Spec: authorizationv1.SelfSubjectAccessReviewSpec{ResourceAttributes: &attributes}}
	review, err := r.Client.AuthorizationV1().SelfSubjectAccessReviews().Create(ctx, review, metav1.CreateOptions{})
	return err == nil && review.Status.Allowed, err
}
