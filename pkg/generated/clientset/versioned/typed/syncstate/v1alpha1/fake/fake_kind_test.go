package fake_test

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/generated/clientset/versioned/fake"
)

func TestAFakeKindShowsItsOwnViewsUnderTheirTargetsNames(t *testing.T) {
	other := &v1alpha1.SyncState{ObjectMeta: metav1.ObjectMeta{Namespace: "demo", Name: "pods.core:db"}}
	own := &v1alpha1.SyncState{ObjectMeta: metav1.ObjectMeta{Namespace: "demo", Name: "pods.core~lb:web"}}
	states := fake.NewSimpleClientset(other, own).SyncstateV1alpha1().SyncStates("demo")

	list, err := states.OfKind("pods.core~lb").List(t.Context(), metav1.ListOptions{})
	if err != nil || len(list.Items) != 1 || list.Items[0].Name != "web" {
		t.Fatalf("listed %v, %v; want only web", list, err)
	}
	watcher, err := states.OfKind("pods.core~lb").Watch(t.Context(), metav1.ListOptions{})
	if err != nil {
		t.Fatal(err)
	}
	defer watcher.Stop()
	for _, view := range []*v1alpha1.SyncState{other, own} {
		if _, err := states.Update(t.Context(), view, metav1.UpdateOptions{}); err != nil {
			t.Fatal(err)
		}
	}
	event := <-watcher.ResultChan()
	if got := event.Object.(*v1alpha1.SyncState).Name; got != "web" {
		t.Errorf("the first event is about %s, want web", got)
	}
}
