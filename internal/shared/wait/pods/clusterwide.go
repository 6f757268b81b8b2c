package pods

import (
	"context"
	"fmt"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/syncstate/syncstate/internal/shared/wait/follow"
)

// clusterWideList returns the objects of one kind by namespace.
type clusterWideList func() (map[string][]runtime.Object, error)

// ClusterWide reports whether the Inspector has Options.ClusterWide.
func (i *Inspector) ClusterWide() bool { return i.options.ClusterWide }

// scopeOf returns the namespace in which the objects of a namespace are listed.
func (i *Inspector) scopeOf(namespace string) string {
	if i.options.ClusterWide {
		return metav1.NamespaceAll
	}
	return namespace
}

// narrow makes a source in scopeOf(namespace) one of that namespace. The Inspector's mutex must be held.
func (i *Inspector) narrow(from source, namespace string) source {
	if !i.options.ClusterWide {
		return from
	}
	if i.clusterWideLists[from.resource] == nil {
		i.clusterWideLists[from.resource] = sync.OnceValues(func() (map[string][]runtime.Object, error) {
			all, err := from.read(i.lifetime)
			if err != nil {
				return nil, err
			}
			if len(all.Items) > maxStoredObjects {
				return nil, fmt.Errorf("the cluster has more than %d: ask about one namespace", maxStoredObjects)
			}
			byNamespace := map[string][]runtime.Object{}
			for _, item := range all.Items {
				namespace := item.(metav1.Object).GetNamespace()
				byNamespace[namespace] = append(byNamespace[namespace], item)
			}
			return byNamespace, nil
		})
	}
	list := i.clusterWideLists[from.resource]
	return source{resource: from.resource, read: func(context.Context) (*follow.Snapshot[runtime.Object], error) {
		byNamespace, err := list()
		if err != nil {
			return nil, err
		}
		return &follow.Snapshot[runtime.Object]{Items: byNamespace[namespace], Watch: neverChanges}, nil
	}}
}
