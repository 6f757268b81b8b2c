package viewjson

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// view writes only the fields that projection.Kind.View sets.
func (b *buffer) view(v *v1alpha1.SyncState) {
	b.raw("{").key("metadata").metadata(&v.ObjectMeta)

	target := &v.Spec.Target
	b.key("spec").raw("{").key("target").raw("{")
	b.optional("resource", target.Resource).optional("kind", target.Kind)
	b.optional("name", target.Name).optional("uid", string(target.UID)).raw("}")
	b.optional("verbosity", string(v.Spec.Verbosity)).key("readOnly").boolean(v.Spec.ReadOnly).raw("}")

	b.key("status").status(&v.Status)
	b.raw("}")
}

func (b *buffer) metadata(m *metav1.ObjectMeta) {
	b.raw("{").optional("name", m.Name).optional("namespace", m.Namespace)
	b.optional("uid", string(m.UID)).optional("resourceVersion", m.ResourceVersion)
	b.nonZero("generation", m.Generation).optionalTime("creationTimestamp", m.CreationTimestamp)
	if m.DeletionTimestamp != nil {
		b.key("deletionTimestamp").time(*m.DeletionTimestamp)
	}
	if len(m.Labels) > 0 {
		b.key("labels").labels(m.Labels)
	}
	if len(m.Annotations) > 0 {
		b.key("annotations").labels(m.Annotations)
	}
	owner := &m.OwnerReferences[0]
	b.key("ownerReferences").raw("[{").key("apiVersion").quoted(owner.APIVersion).key("kind").quoted(owner.Kind)
	b.key("name").quoted(owner.Name).key("uid").quoted(string(owner.UID)).raw("}]}")
}

func (b *buffer) labels(labels map[string]string) {
	const usualLabels = 16
	names := make([]string, 0, usualLabels)
	for name := range labels {
		names = append(names, name)
	}
	slices.Sort(names)
	b.raw("{")
	for _, name := range names {
		b.next().quoted(name).raw(":").quoted(labels[name])
	}
	b.raw("}")
}

func (b *buffer) status(s *v1alpha1.SyncStateStatus) {
	b.raw("{")
	if s.LastSyncedGeneration != nil {
		b.key("lastSyncedGeneration").integer(*s.LastSyncedGeneration)
	}
	b.optional("phase", string(s.Phase)).optional("detail", s.Detail)
	if s.ObservedGeneration != nil {
		b.key("observedGeneration").integer(*s.ObservedGeneration)
	}
	b.optional("revision", s.Revision).optional("observedRevision", s.ObservedRevision)
	b.key("conditions").raw("[")
	for i := range s.Conditions {
		c := &s.Conditions[i]
		b.next().raw("{").key("type").quoted(c.Type).key("status").quoted(string(c.Status))
		b.nonZero("observedGeneration", c.ObservedGeneration)
		b.key("lastTransitionTime").time(c.LastTransitionTime).key("reason").quoted(c.Reason).key("message").quoted(c.Message).raw("}")
	}
	b.raw("]")
	if s.Evidence != (v1alpha1.Evidence{}) {
		b.key("evidence").evidence(&s.Evidence)
	}
	b.raw("}")
}

func (b *buffer) evidence(e *v1alpha1.Evidence) {
	b.raw("{").optional("rule", string(e.Rule)).optional("proof", string(e.Proof))
	b.flag("mayNeverReport", e.MayNeverReport).flag("inconclusive", e.Inconclusive).flag("delegates", e.Delegates)
	b.optional("caveat", e.Caveat).optionalTime("specChangeTime", e.SpecChangeTime)
	if e.Retry != (v1alpha1.Retry{}) {
		b.key("retry").raw("{").nonZero("minSeconds", int64(e.Retry.MinSeconds)).nonZero("maxSeconds", int64(e.Retry.MaxSeconds)).raw("}")
	}
	b.raw("}")
}
