package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/cli-utils/pkg/kstatus/status"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// askKstatus is what people do without the project, at its best: no rate limit, 16 lists at a time, no pages, only kinds
// that have a status, and no process to start.
func askKstatus(ctx context.Context, kubeconfig string) (string, error) {
	config, err := clientcmd.BuildConfigFromFlags("", kubeconfig)
	if err != nil {
		return "", err
	}
	config.QPS, config.WarningHandlerWithContext = -1, rest.NoWarnings{}
	resources, err := resourcesWithStatus(config)
	if err != nil {
		return "", err
	}
	client, err := dynamic.NewForConfig(config)
	if err != nil {
		return "", err
	}
	answers := make([]string, len(resources))
	err = forEach(ctx, len(resources), 16, func(ctx context.Context, i int) error {
		list, err := client.Resource(resources[i]).List(ctx, metav1.ListOptions{})
		if err != nil {
			return err
		}
		for j := range list.Items {
			result, err := status.Compute(&list.Items[j])
			if err != nil {
				return err
			}
			if result.Status != status.CurrentStatus {
				answers[i] += fmt.Sprintf("%s:%s %s\n", resources[i].GroupResource(), list.Items[j].GetName(), result.Message)
			}
		}
		return nil
	})
	return strings.Join(answers, ""), err
}

func resourcesWithStatus(config *rest.Config) ([]schema.GroupVersionResource, error) {
	client, err := discovery.NewDiscoveryClientForConfig(config)
	if err != nil {
		return nil, err
	}
	groups, lists, err := client.ServerGroupsAndResources()
	if err != nil {
		return nil, err
	}
	var resources []schema.GroupVersionResource
	for _, list := range lists {
		preferred := slices.ContainsFunc(groups, func(g *metav1.APIGroup) bool { return g.PreferredVersion.GroupVersion == list.GroupVersion })
		version, err := schema.ParseGroupVersion(list.GroupVersion)
		if err != nil {
			return nil, err
		}
		for _, resource := range list.APIResources {
			parent, isStatus := strings.CutSuffix(resource.Name, "/status")
			if preferred && isStatus && version.Group != v1alpha1.GroupName {
				resources = append(resources, version.WithResource(parent))
			}
		}
	}
	return resources, nil
}
