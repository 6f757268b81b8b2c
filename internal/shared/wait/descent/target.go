package descent

import (
	"fmt"
	"slices"
	"time"

	"github.com/tidwall/gjson"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/syncstate/syncstate/internal/shared/catalog"
	"github.com/syncstate/syncstate/internal/shared/kinds"
	"github.com/syncstate/syncstate/internal/shared/projection"
	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/internal/shared/wait/read"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const (
	// maxSources bounds a chain such as that from a HelmRelease over its HelmChart to a GitRepository.
	maxSources = 4
	// maxGets is how many objects of a kind are read one by one, before the rest of their namespace is listed.
	maxGets = 8
)

type repository = projection.Repository

// target is what a whole object says of others.
type target struct {
	ref  decide.Ref
	kind *kinds.Kind
	projection.Links
	// unread says that it is gone or forbidden.
	unread bool
}

// source is one link of the chain from which a deployer takes its revisions. Its state is nil if that cannot be read.
type source struct {
	*target
	state *v1alpha1.SyncState
}

func refOf(kind *kinds.Kind, namespace, name string) decide.Ref {
	if !kind.Namespaced {
		namespace = ""
	}
	return decide.Ref{Resource: kind.Resource(), Namespace: namespace, Name: name}
}

func (r *round) kindOf(edge projection.Edge) *kinds.Kind {
	if versions := r.kinds.Group(edge.Group).Kinds[edge.Kind]; len(versions) > 0 {
		return versions[0]
	}
	return nil
}

func (r *round) target(kind *kinds.Kind, ref decide.Ref) *target {
	if r.targets[ref] == nil && r.gets(ref) >= maxGets {
		// Whatever this lacks, the get tells.
		_, _ = r.list(kind, ref.Namespace)
	}
	if r.targets[ref] == nil {
		data, err := r.reader.Target(r.ctx, kind, ref.Namespace, ref.Name)
		if r.targets[ref] = (&target{ref: ref, kind: kind, unread: true}); err != nil {
			r.refuse(ref, err)
		} else {
			r.keep(kind, ref, data)
		}
	}
	return r.targets[ref]
}

func (r *round) gets(like decide.Ref) (count int) {
	for ref := range r.targets {
		if ref.Resource == like.Resource && ref.Namespace == like.Namespace {
			count++
		}
	}
	return count
}

// list reads a kind's targets, unless that has been tried in this round.
func (r *round) list(kind *kinds.Kind, namespace string) (refs []decide.Ref, err error) {
	if all := refOf(kind, namespace, ""); !r.listed.Has(all) {
		r.listed.Insert(all)
		err = r.reader.EachTarget(r.ctx, kind, all.Namespace, func(object gjson.Result) {
			refs = append(refs, refOf(kind, object.Get("metadata.namespace").Str, object.Get("metadata.name").Str))
			r.keep(kind, refs[len(refs)-1], []byte(object.Raw))
		})
	}
	return refs, err
}

func (r *round) keep(kind *kinds.Kind, ref decide.Ref, object []byte) {
	links, err := catalog.Links(kind.CatalogKind(), r.reader.Rule(r.ctx, kind, ref.Namespace), object)
	r.targets[ref] = &target{ref: ref, kind: kind, Links: links}
	if err != nil {
		r.unlinked[ref] = err
	}
}

// originOf returns a target's chain of sources, and the first repositories on the way.
func (r *round) originOf(t *target, withStates bool) (chain []*source, repositories []repository) {
	for seen := sets.New(t.ref); ; {
		if len(repositories) == 0 {
			repositories = t.Repositories
		}
		index := slices.IndexFunc(t.Edges, func(edge projection.Edge) bool { return edge.Type == configv1alpha1.EdgeSource })
		if index < 0 || len(chain) == maxSources || r.kindOf(t.Edges[index]) == nil {
			return chain, repositories
		}
		edge, kind := t.Edges[index], r.kindOf(t.Edges[index])
		ref := refOf(kind, edge.Namespace, edge.Name)
		if seen.Has(ref) {
			return chain, repositories
		}
		seen.Insert(ref)
		if t = r.target(kind, ref); withStates {
			chain = append(chain, r.source(t))
		} else {
			chain = append(chain, &source{target: t})
		}
	}
}

func (r *round) source(t *target) *source {
	if r.sources[t.ref] == nil {
		r.sources[t.ref] = &source{target: t}
		states, err := r.reader.Get(r.ctx, read.Item{Kind: t.ref.Resource, Namespace: t.ref.Namespace, Name: t.ref.Name})
		if err != nil {
			r.refuse(t.ref, err)
		} else {
			r.sources[t.ref].state = states[0]
		}
	}
	return r.sources[t.ref]
}

// refresh reports whether it has asked an object to fetch just now.
func (r *round) refresh(t *target) bool {
	if _, done := r.refreshed.Load(t.ref); done || t.Refresh.Annotation == "" {
		return false
	}
	err := r.reader.Annotate(r.ctx, t.kind, t.ref.Namespace, t.ref.Name, t.Refresh.Annotation, t.Refresh.ValueAt(time.Now()))
	switch {
	case apierrors.IsForbidden(err):
		r.options.Warn(fmt.Sprintf("--refresh cannot act on %s: you may not patch it", t.ref.Short(t.kind.Kind)))
	case err != nil:
		r.refuse(t.ref, err)
		return false
	}
	r.refreshed.Store(t.ref, true)
	return err == nil
}
