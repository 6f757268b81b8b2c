package binding

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/klog/v2"

	"github.com/syncstate/syncstate/internal/projection"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// resolver checks sources against the cluster.
type resolver struct {
	catalog *catalog
	schemas *Schemas
	rights  *rights
}

// outcome is what became of one source. A source that is not Ready may still have a binding, so that
// its objects stay visible.
type outcome struct {
	source  *Source
	served  *servedKind
	binding *Binding
	ready   readiness
}

// resolve takes the sources in order of precedence. It needs a refreshed catalog.
func (r *resolver) resolve(ctx context.Context, sources []*Source) ([]*outcome, error) {
	// An invalid binding must not displace a valid one.
	sources = slices.Clone(sources)
	slices.SortStableFunc(sources, func(a, b *Source) int { return cmp.Compare(min(len(a.Faults), 1), min(len(b.Faults), 1)) })

	outcomes := make([]*outcome, len(sources))
	holders := map[string][]*Binding{}
	var versions []schema.GroupVersion
	for i, source := range sources {
		o := &outcome{source: source}
		outcomes[i] = o
		p := r.place(o, holders)
		if p == nil && len(versions) == MaxBindings {
			p = problem(configv1alpha1.ReasonInvalidSpec, "%d bindings are in force, which is the limit: remove one", MaxBindings)
		}
		if p != nil {
			o.binding, o.ready = nil, notReady(source.problem().and(p))
			continue
		}
		holders[o.binding.Resource] = append(holders[o.binding.Resource], o.binding)
		versions = append(versions, o.served.gvr.GroupVersion())
	}

	if err := r.schemas.Refresh(ctx, versions); err != nil {
		klog.FromContext(ctx).V(2).Info("Keeping the known schemas", "err", err)
	}
	r.rights.forget()
	for _, o := range outcomes {
		if o.binding != nil {
			if err := r.check(ctx, o); err != nil {
				return nil, err
			}
		}
	}
	return outcomes, nil
}

// place finds a source's kind and the namespaces that earlier bindings leave to it.
func (r *resolver) place(o *outcome, holders map[string][]*Binding) *Problem {
	selector := &o.source.Spec.Resource
	if len(validateResource(selector, nil)) > 0 {
		return problem(configv1alpha1.ReasonInvalidSpec, "nothing is bound")
	}
	served, p := r.catalog.find(selector)
	if p != nil {
		return p
	}
	if !served.namespaced && selector.Namespace != "" {
		return problem(configv1alpha1.ReasonInvalidSpec, "%s is cluster-scoped: remove resource.namespace", served.gvr.GroupResource())
	}
	whyReadOnly := o.source.WhyReadOnly()
	b := &Binding{
		Kind: projection.Kind{
			Resource:   v1alpha1.JoinReporter(v1alpha1.TargetResource(served.gvr.GroupResource()), o.source.Spec.Reporter),
			APIVersion: served.gvr.GroupVersion().String(), Kind: served.kind,
			Namespaced: served.namespaced, ReadOnly: whyReadOnly != "", Projector: o.source.Projector,
		},
		Source: o.source.String(), GVR: served.gvr, Namespace: selector.Namespace, WhyReadOnly: whyReadOnly,
	}
	var lost []string
	for _, holder := range holders[b.Resource] {
		switch {
		case holder.Namespace == "" && holder.Covers(b.Namespace), holder.Namespace == b.Namespace:
			return problem(configv1alpha1.ReasonOverlap, "%s already binds these objects, and the config file wins, then the oldest: remove one of the two, or give each its own resource.namespace", holder.Source)
		case b.Namespace == "":
			b.Except = append(b.Except, holder.Namespace)
			lost = append(lost, fmt.Sprintf("%s (held by %s)", holder.Namespace, holder.Source))
		}
	}
	slices.Sort(b.Except)

	o.served, o.binding = served, b
	o.ready = readiness{metav1.ConditionTrue, configv1alpha1.ReasonBound, fmt.Sprintf("serving %s from %s", b.Resource, b.APIVersion)}
	if len(lost) > 0 {
		const maxNamed = 20
		o.ready.reason = configv1alpha1.ReasonPartlyOverlapped
		o.ready.message += fmt.Sprintf(", except in %d namespaces: %s", len(lost), strings.Join(lost[:min(len(lost), maxNamed)], ", "))
	}
	return nil
}

func (r *resolver) check(ctx context.Context, o *outcome) error {
	b, resource := o.binding, o.served.gvr.GroupResource()
	all := o.source.problem()
	if !b.ReadOnly && !o.served.hasStatus {
		all = all.and(problem(configv1alpha1.ReasonNoStatusSubresource, "%s has no status subresource, and writes go nowhere else: add \"subresources: {status: {}}\" to its CRD, or make the binding readOnly", resource))
	}

	var mismatch *Problem
	if uses := b.Uses(); len(uses) > 0 {
		if kindSchema, err := r.schemas.Kind(o.served.gvk()); err != nil {
			all = all.and(problem(configv1alpha1.ReasonSchemaUnavailable, "the paths into %s cannot be checked: %v. A new CRD's schema appears within seconds; for an aggregated API, fix its server", resource, err))
		} else {
			b.GenerationTypes, mismatch = kindSchema.Check(uses)
			all = all.and(mismatch)
			kindSchema.describeWrites(b, &o.source.Spec.State)
		}
	}

	denied, err := r.rights.check(ctx, ReadRule(resource), b.Namespace)
	if err != nil {
		return err
	}
	b.ReadDenied, all = denied != nil, all.and(denied)
	if !b.ReadOnly {
		if denied, err = r.rights.check(ctx, WriteRule(resource), b.Namespace); err != nil {
			return err
		}
		all = all.and(denied)
	}

	if all != nil {
		o.ready = notReady(all)
		b.NotReady = o.ready.message
	}
	b.ID, err = identify(b, &o.source.Spec.State, mismatch != nil)
	return err
}

// identify hashes all that decides a binding's views. The schema is part of that: a field that it
// loses vanishes from every object without a change of resourceVersion.
func identify(b *Binding, state *configv1alpha1.State, schemaMismatch bool) (string, error) {
	data, err := json.Marshal(struct {
		GVR                       schema.GroupVersionResource
		Resource, Kind, Namespace string
		Except                    []string
		State                     *configv1alpha1.State
		Namespaced                bool
		ReadOnly, SchemaMismatch  bool
	}{b.GVR, b.Resource, b.Kind.Kind, b.Namespace, b.Except, state, b.Namespaced, b.ReadOnly, schemaMismatch})
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:16]), err
}
