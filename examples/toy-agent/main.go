// Command toy-agent syncs each Toy's color to a file, and reports on it without any permission to write Toys.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"syscall"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/dynamic/dynamicinformer"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/util/workqueue"

	"github.com/syncstate/syncstate/pkg/client"
)

// commitAnnotation is where a pipeline notes the commit that a Toy came from.
const commitAnnotation = "example.com/commit"

var (
	toys       = schema.GroupVersionResource{Group: "example.com", Version: "v1", Resource: "toys"}
	validColor = regexp.MustCompile(`^[a-z]+$`)
)

func main() {
	namespace := flag.String("namespace", "demo", "the namespace of the Toys")
	dir := flag.String("dir", "toys", "the folder to sync to")
	flag.Parse()
	if err := run(*namespace, *dir); err != nil {
		log.Fatal(err)
	}
}

func run(namespace, dir string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	config, err := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(clientcmd.NewDefaultClientConfigLoadingRules(), nil).ClientConfig()
	if err != nil {
		return err
	}
	states, err := client.NewForConfig(config)
	if err != nil {
		return err
	}

	queue := workqueue.NewTypedRateLimitingQueue(workqueue.DefaultTypedControllerRateLimiter[cache.ObjectName]())
	context.AfterFunc(ctx, queue.ShutDown)
	enqueue := func(object any) {
		if name, err := cache.DeletionHandlingObjectToName(object); err == nil {
			queue.Add(name)
		}
	}
	informer := dynamicinformer.NewFilteredDynamicInformer(dynamic.NewForConfigOrDie(config), toys, namespace, 0, nil, nil).Informer()
	if _, err := informer.AddEventHandler(cache.ResourceEventHandlerFuncs{AddFunc: enqueue, DeleteFunc: enqueue, UpdateFunc: func(before, after any) {
		// The agent's own reports come back as updates, and must not start another sync.
		if target(before) != target(after) {
			enqueue(after)
		}
	}}); err != nil {
		return err
	}
	go informer.RunWithContext(ctx)

	for name, closed := queue.Get(); !closed; name, closed = queue.Get() {
		toy, _, _ := informer.GetStore().GetByKey(name.String())
		firstTry := queue.NumRequeues(name) == 0
		err := sync(ctx, states, toy, filepath.Join(dir, name.Name), firstTry)
		// A Toy that is gone, or has a newer spec, comes through the queue again by itself.
		if err != nil && !errors.Is(err, client.ErrTargetGone) && !errors.Is(err, client.ErrSuperseded) {
			log.Printf("%s: %v", name, err)
			queue.AddRateLimited(name)
		} else {
			queue.Forget(name)
		}
		queue.Done(name)
	}
	return nil
}

func target(object any) client.Target {
	toy, _ := object.(*unstructured.Unstructured)
	return client.TargetOf(toys.GroupResource(), toy).AtRevision(toy.GetAnnotations()[commitAnnotation])
}

// sync reports on the copy that it writes out, so a spec that changes meanwhile is not claimed as synced.
func sync(ctx context.Context, states *client.Client, object any, file string, firstTry bool) error {
	toy, exists := object.(*unstructured.Unstructured)
	if !exists {
		if err := os.Remove(file); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	}
	if firstTry {
		if err := states.MarkProgressing(ctx, target(toy), "writing "+file); err != nil {
			return err
		}
	}
	if err := write(toy, file); err != nil {
		return errors.Join(err, states.MarkFailed(ctx, target(toy), err.Error()))
	}
	return states.MarkSynced(ctx, target(toy))
}

func write(toy *unstructured.Unstructured, file string) error {
	color, _, _ := unstructured.NestedString(toy.Object, "spec", "color")
	if !validColor.MatchString(color) {
		// The detail has more readers than the spec, so it does not quote it.
		return fmt.Errorf("spec.color must match %s", validColor)
	}
	if err := os.MkdirAll(filepath.Dir(file), 0o750); err != nil {
		return err
	}
	return os.WriteFile(file, []byte(color+"\n"), 0o600)
}
