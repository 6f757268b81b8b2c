package doctor

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/internal/shared/binding"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

func (d *doctor) get(resource string) *rest.Request {
	return d.client.Discovery().RESTClient().Get().AbsPath("/apis", v1alpha1.SchemeGroupVersion.String(), resource)
}

// checkBindings returns the bindings that the server has loaded, from its config files too.
func (d *doctor) checkBindings(ctx context.Context) ([]configv1alpha1.SyncStateBinding, []finding) {
	var list configv1alpha1.SyncStateBindingList
	result := d.get(binding.LoadedResource).Do(ctx)
	err := result.Error()
	if err == nil {
		body, _ := result.Raw()
		err = json.Unmarshal(body, &list)
	}
	if err != nil {
		return nil, []finding{failedCheck("the bindings", err)}
	}
	return list.Items, append(checkReadiness(list.Items), d.checkLists(ctx, list.Items)...)
}

func checkReadiness(bindings []configv1alpha1.SyncStateBinding) []finding {
	var findings []finding
	var working, waiting int
	for i := range bindings {
		b := &bindings[i]
		switch ready := readyOf(b); {
		case ready.Status == metav1.ConditionTrue:
			working++
		case ready.Reason == configv1alpha1.ReasonKindNotServed:
			waiting++
		default:
			findings = append(findings, finding{
				level: levelProblem, text: fmt.Sprintf("%s is not Ready (%s): %s", b.Name, ready.Reason, ready.Message), fix: bindingFix(b),
			})
		}
	}
	if waiting > 0 {
		findings = append(findings, finding{
			level: levelAdvice, text: fmt.Sprintf("the cluster does not have the kind of %s (KindNotServed)", count(waiting, "binding")),
			fix: "check the spelling; a kind that is installed later is served then",
		})
	}
	if working > 0 {
		findings = slices.Insert(findings, 0, ok("%d of %s Ready", working, count(len(bindings), "binding")))
	}
	return findings
}

func bindingFix(b *configv1alpha1.SyncStateBinding) string {
	var forbidden []string
	for _, kind := range b.Status.UnservedKinds {
		if kind.Reason == configv1alpha1.ReasonMissingPermission {
			forbidden = append(forbidden, strings.TrimSuffix(kind.Resource, ".core"))
		}
	}
	switch {
	case len(forbidden) > 0:
		fix := grantCommand("syncstate-read-"+forbidden[0], "get,list,watch", strings.Join(forbidden, ","))
		if source := (binding.Source{Spec: b.Spec}); source.WhyReadOnly() == "" {
			fix += " && " + grantCommand("syncstate-write-"+forbidden[0], "patch", strings.Join(forbidden, "/status,")+"/status")
		}
		return fix
	case readyOf(b).Reason == configv1alpha1.ReasonDiscoveryStale:
		return "repair the kind's own server, which `kubectl get apiservices` shows as unavailable"
	case binding.IsFromFile(b):
		return "change the entry " + b.Name + " as the message says, in the chart's values or the server's config file"
	default:
		return "change it as the message says, with `kubectl edit syncstatebinding " + b.Name + "`"
	}
}

func grantCommand(role, verbs, resources string) string {
	return fmt.Sprintf("kubectl create clusterrole %[1]s --verb=%s --resource=%s && kubectl label clusterrole %[1]s %[4]s=true",
		role, verbs, resources, configv1alpha1.AggregateToServerLabel)
}

// checkLists finds what no Ready condition shows, such as a kind whose conversion webhook is down.
func (d *doctor) checkLists(ctx context.Context, bindings []configv1alpha1.SyncStateBinding) []finding {
	var findings []finding
	for _, collection := range []string{"syncstates", "clustersyncstates"} {
		// Only the warnings matter, so the list is served from the cache and selects nothing.
		result := d.get(collection).Param("resourceVersion", "0").Param("labelSelector", "none,!none").Do(ctx)
		var messages []string
		for _, warning := range result.Warnings() {
			if strings.HasPrefix(warning.Text, v1alpha1.PartialListWarning) {
				messages = append(messages, warning.Text)
			}
		}
		if err := result.Error(); apierrors.IsForbidden(err) {
			return []finding{failedCheck("lists of sync states", err)}
		} else if err != nil {
			messages = append(messages, fmt.Sprintf("%s cannot be listed: %v", collection, err))
		}
		for _, message := range messages {
			f := finding{level: levelProblem, text: message, fix: "correct what the message names, or remove the kind's binding"}
			if !isExplained(message, bindings) && !slices.Contains(findings, f) {
				findings = append(findings, f)
			}
		}
	}
	return findings
}

// isExplained reports whether a message is about a kind that a binding's own finding covers.
func isExplained(message string, bindings []configv1alpha1.SyncStateBinding) bool {
	for i := range bindings {
		for _, kind := range bindings[i].Status.UnservedKinds {
			if strings.Contains(message, " "+kind.Resource+" ") {
				return true
			}
		}
	}
	return false
}

func readyOf(b *configv1alpha1.SyncStateBinding) *metav1.Condition {
	ready := meta.FindStatusCondition(b.Status.Conditions, configv1alpha1.ConditionReady)
	return cmp.Or(ready, &metav1.Condition{Status: metav1.ConditionUnknown})
}
