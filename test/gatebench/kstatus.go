package main

import (
	"context"
	"errors"
	"os"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/restmapper"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/cli-utils/pkg/kstatus/polling/event"
	"sigs.k8s.io/cli-utils/pkg/kstatus/status"
	"sigs.k8s.io/cli-utils/pkg/kstatus/watcher"
	"sigs.k8s.io/cli-utils/pkg/object"

	"github.com/syncstate/syncstate/hack/cluster"
)

// waitWithKstatus returns once kstatus has called every object of a manifest Current.
func waitWithKstatus(ctx context.Context, manifest string) error {
	data, err := os.ReadFile(manifest)
	if err != nil {
		return err
	}
	objects, err := cluster.Decode(string(data))
	if err != nil {
		return err
	}
	config, err := clientcmd.BuildConfigFromFlags("", os.Getenv("KUBECONFIG"))
	if err != nil {
		return err
	}
	// client-go's default rate limit would be the only thing measured.
	config.QPS = -1
	groups, err := restmapper.GetAPIGroupResources(discovery.NewDiscoveryClientForConfigOrDie(config))
	if err != nil {
		return err
	}
	statuses := watcher.NewDefaultStatusWatcher(dynamic.NewForConfigOrDie(config), restmapper.NewDiscoveryRESTMapper(groups))
	identifiers := object.UnstructuredSetToObjMetadataSet(objects)
	pending := sets.New(identifiers...)
	for update := range statuses.Watch(ctx, identifiers, watcher.Options{}) {
		if update.Type == event.ErrorEvent {
			return update.Error
		}
		if update.Type == event.ResourceUpdateEvent && update.Resource.Status == status.CurrentStatus {
			pending.Delete(update.Resource.Identifier)
		}
		if pending.Len() == 0 {
			return nil
		}
	}
	return errors.New("kstatus's watcher ended before every object was Current")
}
