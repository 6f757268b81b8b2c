package graph

import (
	"regexp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/internal/shared/wait/read"
	"github.com/syncstate/syncstate/internal/shared/wait/tree"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// stuckAfter is how long past its deadline a pod's deletion must be to be more than the end of a rollout.
const stuckAfter = time.Minute

// The namespace controller's words for what keeps it from finishing.
var (
	remainingResource = regexp.MustCompile(`([a-z0-9.-]+) has \d+ resource instances`)
	undiscoveredGroup = regexp.MustCompile(`([a-z0-9.-]+)/(v[a-z0-9]+): `)
)

func isStuckDeleting(state *v1alpha1.SyncState) bool {
	return state.DeletionTimestamp != nil && time.Since(state.DeletionTimestamp.Time) > stuckAfter
}

// addFinalizers says what holds an object whose deletion nothing beneath it explains.
func (w *walk) addFinalizers(node *tree.Node, state *v1alpha1.SyncState) {
	// The catalog's rules name the finalizers in the detail, and other bindings do not.
	const waiting = "waiting for finalizers: "
	if !strings.HasPrefix(node.Message, waiting) {
		finalizers := w.reader.Finalizers(w.ctx, state)
		if len(finalizers) == 0 {
			return
		}
		node.Message = strings.TrimSuffix(text.Inert(waiting+strings.Join(finalizers, ", "))+"; "+node.Message, "; ")
	}
	node.Fix = "a finalizer is removed by the controller that it names: check that this is running"
	if strings.Contains(node.Message, "kubernetes.io/pvc-protection") {
		node.Fix = "a pod still uses it: delete that pod"
	}
}

// addRemaining puts what holds a namespace's deletion beneath it. The namespace's conditions say which kinds to list.
func (w *walk) addRemaining(p *parent) {
	if p.ref.kind.Resource() != "namespaces.core" || !p.isDeleting() {
		return
	}
	namespace, err := w.reader.Client.CoreV1().Namespaces().Get(w.ctx, p.ref.name, metav1.GetOptions{})
	if err != nil {
		w.noteUnreadable(p.ref, err)
		return
	}
	for _, condition := range namespace.Status.Conditions {
		switch {
		case condition.Status != corev1.ConditionTrue:
		case condition.Type == corev1.NamespaceContentRemaining:
			for _, match := range remainingResource.FindAllStringSubmatch(condition.Message, -1) {
				w.addRemainingOf(p, v1alpha1.TargetResource(schema.ParseGroupResource(match[1])))
			}
		case condition.Type == corev1.NamespaceDeletionDiscoveryFailure:
			for _, match := range undiscoveredGroup.FindAllStringSubmatch(condition.Message, -1) {
				if kind := w.served.Resource("apiservices.apiregistration.k8s.io"); kind != nil {
					p.Children = append(p.Children, troubled(as(tree.Needs, w.existingNode(ref{kind: kind, name: match[2] + "." + match[1]})))...)
				}
			}
		}
	}
}

func (w *walk) addRemainingOf(p *parent, resource string) {
	kind := w.served.Resource(resource)
	if kind == nil {
		return
	}
	scope := newRef(kind, p.ref.name, "")
	if scope.isSecret() {
		p.Fix = text.Inert("Secrets remain, which are never listed here: see `kubectl get secrets -n " + p.ref.name + "`")
		return
	}
	all, err := w.views.all(w.ctx, scope)
	if err != nil {
		w.noteUnreadable(scope, err)
	}
	for _, r := range slices.DeleteFunc(sortedRefs(all), func(r ref) bool { return r.namespace != scope.namespace }) {
		p.Children = append(p.Children, as(tree.Contains, w.existingNode(r))...)
	}
}

// terminatingNamespace returns the views of a whole namespace that is selected, if it is being deleted and can be read.
func (w *walk) terminatingNamespace(item read.Item) []*v1alpha1.SyncState {
	kind := w.served.Resource("namespaces.core")
	if kind == nil || item.Namespace == "" || item.Labels != "" {
		return nil
	}
	states, err := w.views.lookUp(w.ctx, ref{kind: kind, name: item.Namespace})
	if err != nil || states[0].DeletionTimestamp == nil {
		return nil
	}
	return states
}
