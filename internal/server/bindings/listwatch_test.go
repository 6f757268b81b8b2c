package bindings

import (
	"context"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"
	clienttesting "k8s.io/client-go/testing"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/generated/clientset/versioned/fake"
)

func TestBindingsFollowARestoreOfEtcdThatSendsNoEvents(t *testing.T) {
	named := func(name, resourceVersion string) *configv1alpha1.SyncStateBinding {
		return &configv1alpha1.SyncStateBinding{ObjectMeta: metav1.ObjectMeta{Name: name, ResourceVersion: resourceVersion}}
	}
	client := fake.NewSimpleClientset()
	watches := make(chan *watch.RaceFreeFakeWatcher, 10)
	client.PrependWatchReactor("syncstatebindings", func(clienttesting.Action) (bool, watch.Interface, error) {
		w := watch.NewRaceFreeFake()
		watches <- w
		return true, w, nil
	})
	objects := &bindingObjects{client: client, onChange: func() {}}
	if err := objects.startWatch(t.Context()); err != nil {
		t.Fatal(err)
	}
	beforeRestore := <-watches
	beforeRestore.Add(named("undone", "900"))
	if err := client.Tracker().Add(named("restored", "100")); err != nil {
		t.Fatal(err)
	}
	beforeRestore.Stop()

	var got []*configv1alpha1.SyncStateBinding
	err := wait.PollUntilContextTimeout(t.Context(), 10*time.Millisecond, 30*time.Second, true, func(ctx context.Context) (bool, error) {
		var err error
		got, err = objects.watch.list(ctx)
		return len(got) == 1 && got[0].Name == "restored", err
	})
	if err != nil {
		t.Fatalf("got the bindings %v, want only the restored one: %v", got, err)
	}
}
