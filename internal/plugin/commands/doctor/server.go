package doctor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/syncstate/syncstate/internal/shared/apiservice"
	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/pkg/client"
)

const (
	podSelector = "app.kubernetes.io/name=syncstate"
	applyAgain  = "apply the manifests again, or run `helm upgrade`"
	// maxExitMessageBytes bounds what is shown of a crashed server's last log lines.
	maxExitMessageBytes = 600
)

var notInstalled = finding{
	level: levelProblem, text: "syncstate is not installed in this cluster: there is no APIService " + apiservice.Name,
	fix: "check your kubectl context, or install it with `helm install`; get, wait and why also work without a server",
}

// server is what the later checks need to know of the installation.
type server struct {
	installed, answers bool
	namespace          string
	podsKnown          bool
	pods               []corev1.Pod
	bound              sets.Set[string]
}

// checkServer returns an error only if kube-apiserver cannot be reached or refuses the caller's credentials.
func (d *doctor) checkServer(ctx context.Context) (server, []finding, error) {
	s := server{installed: true}
	var findings []finding
	service, err := d.apiService.Get(ctx)
	switch {
	case apierrors.IsNotFound(err):
		return server{}, []finding{notInstalled}, nil
	case errors.Is(err, apiservice.ErrNoService):
		return server{}, []finding{{level: levelProblem, text: err.Error(), fix: applyAgain}}, nil
	case apierrors.IsForbidden(err):
		findings = append(findings, failedCheck("the APIService", err))
	case err != nil:
		return server{}, nil, err
	default:
		s.namespace = service.Spec.Service.Namespace
		pods, err := d.client.CoreV1().Pods(s.namespace).List(ctx, metav1.ListOptions{LabelSelector: podSelector})
		if s.podsKnown = err == nil; s.podsKnown {
			s.pods = slices.DeleteFunc(pods.Items, func(pod corev1.Pod) bool { return pod.DeletionTimestamp != nil })
		}
		findings = slices.Concat(s.checkAPIService(service), checkPods(s.pods))
		if !s.podsKnown {
			findings = append(findings, failedCheck("the server's pods", err))
		}
		if !meta.IsStatusConditionTrue(service.Status.Conditions, "Available") {
			return s, findings, nil
		}
	}

	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	bound, err := d.env.Bound(ctx)
	switch {
	case errors.Is(err, client.ErrNotInstalled):
		return server{}, []finding{notInstalled}, nil
	case err != nil:
		findings = append(findings, finding{
			level: levelProblem, text: "the API does not answer: " + err.Error(), fix: s.connectionFix(err.Error()),
		})
	default:
		s.answers, s.bound = true, sets.KeySet(bound.Resources)
		findings = append(findings, ok("the API answers"))
	}
	return s, findings, nil
}

func (s *server) checkAPIService(service *apiservice.APIService) []finding {
	var findings []finding
	available := cmp.Or(meta.FindStatusCondition(service.Status.Conditions, "Available"), &metav1.Condition{Reason: "NotChecked"})
	if available.Status == metav1.ConditionTrue {
		findings = append(findings, ok("the APIService %s is available", apiservice.Name))
	} else {
		var fix string
		switch available.Reason {
		case "ServiceNotFound", "ServicePortError":
			fix = applyAgain
		case "EndpointsNotFound", "MissingEndpoints":
			fix = s.podsFix()
		default:
			fix = s.connectionFix(available.Message)
		}
		findings = append(findings, finding{
			level: levelProblem,
			text:  fmt.Sprintf("the APIService is not available, so no namespace can finish deleting: %s: %s", available.Reason, available.Message),
			fix:   fix + "; to unblock namespaces at once, run `kubectl delete apiservice " + apiservice.Name + "`",
		})
	}
	if service.Spec.InsecureSkipTLSVerify {
		findings = append(findings, finding{
			level: levelProblem, text: "kube-apiserver does not verify the server's certificate",
			fix: "remove spec.insecureSkipTLSVerify from the APIService",
		})
	}
	return findings
}

func (s *server) podsFix() string {
	describe := fmt.Sprintf("`kubectl describe deployments,replicasets,pods -n %s -l %s`", s.namespace, podSelector)
	if s.podsKnown && len(s.pods) == 0 {
		return "the server has no pods: scale its Deployment up, or see what stops it with " + describe
	}
	return "no pod is ready: see why with " + describe
}

// connectionFix takes kube-apiserver's words for why it cannot reach the server. Those are the same for a pod that has gone
// as for one behind a firewall.
func (s *server) connectionFix(message string) string {
	if strings.Contains(message, "x509") {
		return "the APIService's caBundle does not match the server's certificate: have your deployment tool ignore spec.caBundle, " +
			"or, with a certificate of your own, set it to that certificate's CA"
	}
	if s.podsKnown && !slices.ContainsFunc(s.pods, func(pod corev1.Pod) bool { return isReady(&pod) }) {
		return s.podsFix()
	}
	return "let the control plane reach the pods' port through your firewall and NetworkPolicies, or use host networking"
}

// checkPods says nothing if there are no pods, since a server can also run outside the cluster.
func checkPods(pods []corev1.Pod) []finding {
	var findings []finding
	for i := range pods {
		if !isReady(&pods[i]) {
			findings = append(findings, explainPod(&pods[i]))
		}
	}
	switch {
	case len(pods) == 0, len(findings) > 0:
		return findings
	case len(pods) == 1:
		return []finding{{
			level: levelAdvice, text: "there is one pod, and no namespace can finish deleting while it is down", fix: "run two replicas",
		}}
	default:
		return []finding{ok("%d pods are ready", len(pods))}
	}
}

func isReady(pod *corev1.Pod) bool {
	return slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue
	})
}

func explainPod(pod *corev1.Pod) finding {
	problem := func(cause, fix string) finding {
		return finding{level: levelProblem, text: fmt.Sprintf("the pod %s is not ready: %s", pod.Name, cause), fix: fix}
	}
	for _, c := range pod.Status.Conditions {
		if c.Type == corev1.PodScheduled && c.Status == corev1.ConditionFalse {
			return problem("it cannot be scheduled: "+c.Message, "add a node, or change the Deployment's replicas, requests or placement")
		}
	}
	for _, container := range pod.Status.ContainerStatuses {
		waiting := cmp.Or(container.State.Waiting, &corev1.ContainerStateWaiting{})
		exit := cmp.Or(container.State.Terminated, container.LastTerminationState.Terminated)
		switch {
		case strings.Contains(waiting.Reason, "Image"):
			return problem(fmt.Sprintf("%s: %s", waiting.Reason, container.Image), "name an image that the nodes can pull")
		case exit == nil:
		case exit.Reason == "OOMKilled":
			return problem("it ran out of memory", "raise or remove the memory limit, or bind fewer kinds")
		case strings.Contains(exit.Message, "address already in use"):
			return problem("its port is taken", "set the chart's value port, or add the component alternate-port")
		default:
			lastLine := exit.Message[strings.LastIndex(strings.TrimSpace(exit.Message), "\n")+1:]
			return problem(fmt.Sprintf("it exited with code %d: %s", exit.ExitCode, text.Truncate(strings.TrimSpace(lastLine), maxExitMessageBytes)),
				fmt.Sprintf("correct what `kubectl logs -n %s %s --previous` names", pod.Namespace, pod.Name))
		}
	}
	return problem("it is "+string(pod.Status.Phase),
		fmt.Sprintf("if it has not just started, see why with `kubectl describe pod -n %s %s`", pod.Namespace, pod.Name))
}
