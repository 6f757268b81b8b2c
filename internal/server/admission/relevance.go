package admission

import (
	"net"
	"net/url"
	"slices"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// byRelevance is an index whose only value, relevant, holds the configurations that can match this API's group.
const (
	byRelevance = "relevance"
	relevant    = "relevant"
)

func indexByRelevance(object any) ([]string, error) {
	if isRelevant(object) {
		return []string{relevant}, nil
	}
	return nil, nil
}

// isRelevant looks at groups alone, and leaves exact matching to the plugins.
func isRelevant(object any) bool {
	var groups []string
	switch object := object.(type) {
	case *admissionv1.ValidatingAdmissionPolicy:
		if object.Spec.MatchConstraints == nil || len(object.Spec.MatchConstraints.ResourceRules) == 0 {
			return true
		}
		for _, rule := range object.Spec.MatchConstraints.ResourceRules {
			groups = append(groups, rule.APIGroups...)
		}
	case *admissionv1.ValidatingWebhookConfiguration:
		for _, webhook := range object.Webhooks {
			groups = append(groups, groupsOf(webhook)...)
		}
	}
	return slices.Contains(groups, v1alpha1.GroupName) || slices.Contains(groups, "*")
}

func groupsOf(webhook admissionv1.ValidatingWebhook) []string {
	var groups []string
	for _, rule := range webhook.Rules {
		groups = append(groups, rule.APIGroups...)
	}
	return groups
}

// belongsToControlPlane is true for a webhook that listens on kube-apiserver's own machine and matches sync states by a
// wildcard at most. Managed clusters have such webhooks. No pod can reach them, so calling them would fail every write.
func belongsToControlPlane(webhook admissionv1.ValidatingWebhook) bool {
	if webhook.ClientConfig.URL == nil || slices.Contains(groupsOf(webhook), v1alpha1.GroupName) {
		return false
	}
	address, err := url.Parse(*webhook.ClientConfig.URL)
	return err == nil && (strings.EqualFold(address.Hostname(), "localhost") || net.ParseIP(address.Hostname()).IsLoopback())
}

// dropUnused removes the control plane's webhooks, and empties the policies about other groups. The plugin would compile
// those, and try without end to watch their parameters, which the server has no permission to read.
func dropUnused(object any) (any, error) {
	switch object := object.(type) {
	case *admissionv1.ValidatingAdmissionPolicy:
		if !isRelevant(object) {
			object.Spec = admissionv1.ValidatingAdmissionPolicySpec{
				MatchConstraints: object.Spec.MatchConstraints,
				// Matching can fail on a namespace's labels before it comes to the group.
				FailurePolicy: new(admissionv1.Ignore),
			}
		}
	case *admissionv1.ValidatingWebhookConfiguration:
		object.Webhooks = slices.DeleteFunc(object.Webhooks, belongsToControlPlane)
	case *corev1.Namespace:
		object.ManagedFields = nil
	}
	return object, nil
}
