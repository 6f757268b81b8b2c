package doctor

import (
	"context"
	"fmt"
	"slices"
	"strings"

	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/syncstate/syncstate/internal/shared/apiservice"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// need is a permission of the server's own role. Its permissions on targets show in each binding's Ready condition.
type need struct {
	verbs, group, resource, namespace, name string
}

// needsOf returns what a server with these arguments needs.
func needsOf(namespace string, args []string) []need {
	needs := []need{
		{verbs: "create", group: "authentication.k8s.io", resource: "tokenreviews"},
		{verbs: "create", group: "authorization.k8s.io", resource: "subjectaccessreviews"},
		{verbs: "list watch", resource: "configmaps", namespace: "kube-system", name: "extension-apiserver-authentication"},
		{verbs: "get patch", group: "apiregistration.k8s.io", resource: "apiservices", name: apiservice.Name},
		{verbs: "list watch", group: configv1alpha1.GroupName, resource: "syncstatebindings"},
		{verbs: "update", group: configv1alpha1.GroupName, resource: "syncstatebindings/status"},
	}
	hasFlag := func(name string) bool {
		return slices.ContainsFunc(args, func(arg string) bool { return strings.HasPrefix(arg, name) })
	}
	if !hasFlag("--tls-cert-file") && !hasFlag("--ca-secret") {
		needs = append(needs, need{verbs: "get update", resource: "secrets", namespace: namespace, name: "syncstate-ca"})
	}
	if !hasFlag("--admission=false") {
		needs = append(needs, need{verbs: "list watch", resource: "namespaces"})
		for _, resource := range []string{"validatingadmissionpolicies", "validatingadmissionpolicybindings", "validatingwebhookconfigurations"} {
			needs = append(needs, need{verbs: "list watch", group: "admissionregistration.k8s.io", resource: resource})
		}
	}
	return needs
}

func (d *doctor) checkPermissions(ctx context.Context, pods []corev1.Pod) []finding {
	if len(pods) == 0 {
		return []finding{{
			level: levelSkipped, text: "the server's own permissions: no pod was found that names its service account",
			fix: "run this command as an administrator, while the server has pods",
		}}
	}
	// During an upgrade, the newest pod is the one that may need more.
	pod := slices.MaxFunc(pods, func(a, b corev1.Pod) int { return a.CreationTimestamp.Compare(b.CreationTimestamp.Time) })
	var args []string
	for _, container := range pod.Spec.Containers {
		args = append(args, container.Args...)
	}
	account := pod.Namespace + "/" + pod.Spec.ServiceAccountName
	var missing []string
	for _, n := range needsOf(pod.Namespace, args) {
		denied, err := d.deniedVerbs(ctx, &pod, n)
		if err != nil {
			return []finding{failedCheck("the server's own permissions", err)}
		}
		if len(denied) > 0 {
			resource := schema.GroupResource{Group: n.group, Resource: n.resource}
			missing = append(missing, strings.TrimSpace(fmt.Sprintf("%s %s %s", strings.Join(denied, " and "), resource, n.name)))
		}
	}
	if len(missing) > 0 {
		return []finding{{
			level: levelProblem, text: fmt.Sprintf("the service account %s may not %s", account, strings.Join(missing, ", ")),
			fix: "restore the roles syncstate-server and syncstate-ca and their bindings: " + applyAgain,
		}}
	}
	return []finding{ok("the service account %s has the permissions that the server itself needs", account)}
}

func (d *doctor) deniedVerbs(ctx context.Context, pod *corev1.Pod, n need) ([]string, error) {
	var denied []string
	resource, subresource, _ := strings.Cut(n.resource, "/")
	for verb := range strings.FieldsSeq(n.verbs) {
		review, err := d.client.AuthorizationV1().SubjectAccessReviews().Create(ctx, &authorizationv1.SubjectAccessReview{
			Spec: authorizationv1.SubjectAccessReviewSpec{
				User:   fmt.Sprintf("system:serviceaccount:%s:%s", pod.Namespace, pod.Spec.ServiceAccountName),
				Groups: []string{"system:authenticated", "system:serviceaccounts", "system:serviceaccounts:" + pod.Namespace},
				ResourceAttributes: &authorizationv1.ResourceAttributes{
					Verb: verb, Group: n.group, Resource: resource, Subresource: subresource, Namespace: n.namespace, Name: n.name,
				},
			},
		}, metav1.CreateOptions{})
		if err != nil {
			return nil, err
		}
		if !review.Status.Allowed {
			denied = append(denied, verb)
		}
	}
	return denied, nil
}
