//go:build linux

package operators

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/syncstate/syncstate/hack/node"
)

// shopPod is the template of the pods that the stories deploy. Its init container keeps it from being ready at once, which
// gives a wrong True time to show.
func shopPod(version, image string) string {
	return fmt.Sprintf(`{metadata: {labels: {app: shop, version: "%s"}}, spec: {terminationGracePeriodSeconds: 0,
    initContainers: [{name: prepare, image: "%s", args: [sleep, "1"]}],
    containers: [{name: shop, image: "%[2]s", args: [sleep, "3600"]}]}}`, version, image)
}

func shopDeployment(version, image, deadlineSeconds string) string {
	return fmt.Sprintf(`apiVersion: apps/v1
kind: Deployment
metadata: {name: shop}
spec:
  progressDeadlineSeconds: %s
  selector: {matchLabels: {app: shop}}
  template: %s
`, deadlineSeconds, shopPod(version, image))
}

// shop is a healthy Deployment.
func shop(version string) string { return shopDeployment(version, node.BusyboxImage, "600") }

// brokenShop is a Deployment whose pod never starts, and which soon says so.
func brokenShop() string { return shopDeployment("broken", node.UnpullableImage, "3") }

// crashLine is what a crashing shop logs.
const crashLine = "the shop has no database"

// crashingShop is a Deployment whose container is ready for some seconds, and then logs crashLine and exits.
func crashingShop(version string, seconds int) string {
	return strings.Replace(shop(version), `[sleep, "3600"]`, fmt.Sprintf(`[sh, -c, "sleep %d; echo %s; exit 1"]`, seconds, crashLine), 1)
}

// shopVersions has a folder for each of v1 to v4, and the folder broken.
func shopVersions() files {
	return files{
		"v1/shop.yaml": shop("v1"), "v2/shop.yaml": shop("v2"), "v3/shop.yaml": shop("v3"), "v4/shop.yaml": shop("v4"),
		"broken/shop.yaml": brokenShop(),
	}
}

// runs holds when a pod of a version is ready in the story's namespace.
func (s *story) runs(version string) truth { return runsIn(s.namespace, version) }

func runsIn(namespace, version string) truth {
	return func(ctx context.Context) error {
		pods, err := plane.Client.CoreV1().Pods(namespace).List(ctx, metav1.ListOptions{LabelSelector: "app=shop,version=" + version})
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(pods.Items, isReady) {
			return fmt.Errorf("no pod of %s is ready", version)
		}
		return nil
	}
}

func isReady(pod corev1.Pod) bool {
	return pod.DeletionTimestamp == nil && slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue
	})
}

// shopIsDeleted holds when the Deployment is gone or going.
func (s *story) shopIsDeleted(ctx context.Context) error {
	deployment, err := plane.Client.AppsV1().Deployments(s.namespace).Get(ctx, "shop", metav1.GetOptions{})
	if err == nil && deployment.DeletionTimestamp != nil {
		return nil
	}
	return gone(err)
}

// subjectIsGone is the truth of a deletion that takes nothing else with it.
func (s *story) subjectIsGone(ctx context.Context) error {
	_, err := s.subject.client().Get(ctx, s.subject.name, metav1.GetOptions{})
	return gone(err)
}

// gone returns nil for the error of a get that found nothing.
func gone(err error) error {
	switch {
	case err == nil:
		return errors.New("it still exists")
	case apierrors.IsNotFound(err):
		return nil
	default:
		return err
	}
}
