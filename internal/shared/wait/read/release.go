package read

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/syncstate/syncstate/internal/shared/catalog"
	"github.com/syncstate/syncstate/internal/shared/helm"
	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// ReleaseResource is the Kind of an item that selects a Helm release: its own status, its manifest and its hooks. A Reader stays
// with the revision that was the latest when it first looked. If that undid a failed upgrade at once, the upgrade is the change that
// is asked about, unless the item expects any revision.
const ReleaseResource = helm.Resource

// withReleases adds the objects of the releases among the items, and a stream for each release itself.
func (p *planner) withReleases(items []Item) ([]Item, error) {
	var all []Item
	for _, item := range items {
		if item.Kind != ReleaseResource {
			all = append(all, item)
			continue
		}
		members, err := p.addRelease(item)
		if err != nil {
			return nil, err
		}
		all = append(all, members...)
	}
	return all, nil
}

func (p *planner) addRelease(item Item) ([]Item, error) {
	ref := decide.Ref{Resource: ReleaseResource, Namespace: item.Namespace, Name: item.Name}
	release, err := p.release(p.ctx, ref, item.Expect.Revision == decide.AnyRevision)
	switch {
	case apierrors.IsForbidden(err):
		p.plan.Gaps, p.plan.Doubt = append(p.plan.Gaps, decide.Gap{Reason: decide.ReasonReleaseUnread, Subject: item.Name, Err: err}), err.Error()
		return p.annotatedMembers(item)
	case err != nil:
		return nil, err
	}
	s := &Stream{reader: p.Reader, release: &ref, namespaced: true}
	s.Scope = decide.Scope{
		Selection: ref.String(), Resource: ReleaseResource, KindName: helm.Kind, Namespace: item.Namespace, Names: []string{item.Name},
		Expect: map[string]decide.Expect{item.Name: {Presence: item.Expect.Presence, Revision: item.Expect.Revision}},
	}
	p.keep(s)
	if release == nil {
		p.plan.Doubt = "no release " + item.Name
		return nil, nil
	}
	deployer := &decide.Deployer{State: release.View()}
	p.plan.Deployers[ref] = deployer
	if release.IsSuperseded() {
		deployer.Replaced = fmt.Sprintf("a later revision has taken the place of revision %d: see `helm history %s`", release.Version, item.Name)
		return nil, nil
	}
	var members []Item
	for _, object := range release.Objects {
		member := ItemOf(object, item.Namespace)
		if member.Expect.Presence == decide.Required && p.options.ForWait {
			member.Expect.Presence = decide.Awaited
		}
		if p.options.IgnoreReleaseContent {
			member.Expect.Manifest = nil
		}
		if member.Name != "" && member.Validate() == nil {
			members = append(members, member)
		}
	}
	return members, nil
}

// release returns nil if there is none.
func (r *Reader) release(ctx context.Context, ref decide.Ref, anyRevision bool) (*helm.Release, error) {
	r.mutex.Lock()
	known := r.releases[ref]
	r.mutex.Unlock()
	selector := labels.Set{"owner": "helm", "name": ref.Name}
	if known != nil {
		selector["version"] = strconv.Itoa(known.Version)
	}
	var list metav1.PartialObjectMetadataList
	request := r.request(corev1.SchemeGroupVersion.WithResource("secrets"), ref.Namespace).Param("labelSelector", selector.String())
	if err := getJSON(ctx, request.SetHeader("Accept", acceptMetadata("PartialObjectMetadataList")), &list); err != nil || len(list.Items) == 0 {
		return nil, err
	}
	latest := slices.MaxFunc(list.Items, func(a, b metav1.PartialObjectMetadata) int { return helm.VersionOf(&a) - helm.VersionOf(&b) })
	if known != nil && known.ResourceVersion == latest.ResourceVersion {
		return known, nil
	}
	release, err := r.decodeRelease(ctx, &latest, known)
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(list.Items, func(s metav1.PartialObjectMetadata) bool { return release.Undoes(&s) }); i >= 0 && !anyRevision {
		undone, err := r.decodeRelease(ctx, &list.Items[i], nil)
		if err != nil {
			return nil, err
		}
		// A rollback that is tried again is the same change.
		if !undone.IsRollback() {
			undone.UndoneBy = release.Version
			release = undone
		}
	}
	// Only the first list has the other revisions.
	release.FollowsFailure = known != nil && known.FollowsFailure ||
		slices.ContainsFunc(list.Items, func(s metav1.PartialObjectMetadata) bool { return release.FollowsFailureOf(&s) })
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.releases[ref] = release
	return release, nil
}

func (r *Reader) decodeRelease(ctx context.Context, metadata metav1.Object, earlier *helm.Release) (*helm.Release, error) {
	secret, err := r.Client.CoreV1().Secrets(metadata.GetNamespace()).Get(ctx, metadata.GetName(), metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	return helm.Decode(secret, earlier)
}

// readRelease is polled, since its labels and its content are two requests.
func (s *Stream) readRelease(ctx context.Context) (*snapshot, error) {
	release, err := s.reader.release(ctx, *s.release, s.Expect[s.release.Name].Revision == decide.AnyRevision)
	if release == nil {
		return &snapshot{Doubt: "no release"}, err
	}
	return &snapshot{Items: []*v1alpha1.SyncState{release.View()}}, nil
}

// annotatedMembers finds a release's objects without its Secret, among the kinds that report.
func (p *planner) annotatedMembers(item Item) (members []Item, err error) {
	for _, kind := range p.kinds.Preferred() {
		if !kind.Namespaced || !kind.Watchable || !catalog.Lookup(kind.CatalogKind()).Reports() || p.isExcluded(kind.Resource()) {
			continue
		}
		var list metav1.PartialObjectMetadataList
		request := p.request(kind.GVR, item.Namespace).Param("labelSelector", helm.ManagedByHelm)
		listErr := getJSON(p.ctx, request.SetHeader("Accept", acceptMetadata("PartialObjectMetadataList")), &list)
		if apierrors.IsForbidden(listErr) {
			// A workload that goes unseen is the likeliest to have failed.
			isWorkload := kind.GVR.Group == "apps" && !strings.HasPrefix(kind.GVR.Resource, "replicasets")
			p.plan.Gaps = append(p.plan.Gaps, decide.Gap{Reason: decide.ReasonForbidden, Subject: kind.Resource(), Err: listErr, Blocks: isWorkload})
			continue
		}
		err = errors.Join(err, listErr)
		for i := range list.Items {
			// A ReplicaSet has copies of its Deployment's annotations.
			if object := &list.Items[i]; object.Annotations[helm.ReleaseAnnotation] == item.Name && len(object.OwnerReferences) == 0 {
				members = append(members, Item{Kind: kind.Resource(), Namespace: item.Namespace, Name: object.Name})
			}
		}
	}
	return members, err
}
