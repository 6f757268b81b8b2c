package integration

import (
	"fmt"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/pkg/generated/clientset/versioned"
	"github.com/syncstate/syncstate/pkg/generated/informers/externalversions"
)

func openWatch(t *testing.T, client versioned.Interface, namespace string, options metav1.ListOptions) watch.Interface {
	t.Helper()
	watcher := must(client.SyncstateV1alpha1().SyncStates(namespace).Watch(t.Context(), options))(t)
	t.Cleanup(watcher.Stop)
	return watcher
}

// describe words an event as "ADDED robot True/Synced", "ERROR 410", "BOOKMARK" or "END".
func describe(event watch.Event) string {
	if status, ok := event.Object.(*metav1.Status); ok {
		return fmt.Sprint("ERROR ", status.Code)
	}
	state, ok := views.From(event.Object)
	switch {
	case !ok:
		return "END"
	case event.Type == watch.Bookmark:
		return strings.TrimSpace("BOOKMARK " + state.Annotations[metav1.InitialEventsAnnotationKey])
	}
	return fmt.Sprint(event.Type, " ", state.Spec.Target.Name, " ", verdict(state))
}

func expect(t *testing.T, watcher watch.Interface, events ...string) (last watch.Event) {
	t.Helper()
	for _, want := range events {
		last = receive(t, watcher.ResultChan())
		check(t, same(describe(last), want))
	}
	return last
}

func versionOf(event watch.Event) string { return event.Object.(metav1.Object).GetResourceVersion() }

func cursor(t *testing.T, namespace string) string {
	t.Helper()
	return must(admin.SyncstateV1alpha1().SyncStates(namespace).List(t.Context(), metav1.ListOptions{}))(t).ResourceVersion
}

// startInformer returns a function that maps the names in a generated informer to their verdicts.
func startInformer(t *testing.T, client versioned.Interface, namespace string) func() map[string]string {
	factory := externalversions.NewSharedInformerFactoryWithOptions(client, 0, externalversions.WithNamespace(namespace))
	lister := factory.Syncstate().V1alpha1().SyncStates().Lister()
	factory.Start(t.Context().Done())
	t.Cleanup(factory.Shutdown)
	eventually(t, func() error { return same(factory.Syncstate().V1alpha1().SyncStates().Informer().HasSynced(), true) })
	return func() map[string]string {
		verdicts := map[string]string{}
		for _, state := range must(lister.List(labels.Everything()))(t) {
			verdicts[state.Name] = verdict(state) + state.Status.Detail
		}
		return verdicts
	}
}
