package integration

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	admissionv1 "k8s.io/api/admission/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/client"
)

// enforceAdmission applies a policy or webhook, and waits until it denies a write. After the test, it waits until it no longer does.
func enforceAdmission(t *testing.T, file string, o object, denied string) {
	t.Helper()
	isDenied := func(ctx context.Context, want bool) func() error {
		return func() error {
			answer, err := tryCall(ctx, plane.Admin, http.MethodPatch, o.subresource()+"?dryRun=All", types.MergePatchType, toJSON(t, denied))
			return errors.Join(err, same(strings.Contains(answer.body, string(v1alpha1.CauseAdmissionDenied)), want))
		}
	}
	t.Cleanup(func() { eventually(t, isDenied(context.WithoutCancel(t.Context()), false)) })
	applyUntilTheTestEnds(t, file)
	eventually(t, isDenied(t.Context(), true))
}

func TestTheExamplePolicyHoldsOnEveryRoute(t *testing.T) {
	serve(t, setup{})
	robot := toys.create(t, "demo", uniqueName("guarded"))
	t.Cleanup(func() { kubectl(t, "delete", "toy", robot.name, "-n", "demo") })
	enforceAdmission(t, "examples/admission/only-the-agent-reports-success.yaml", robot, finished)
	other := newUser(t, "demo", rule("toys.example.com/syncstate, syncstates, syncstates/status", "get, patch, update"))
	const why = "only the toy agent may report success"

	for _, route := range []struct{ name, path, viewName string }{
		{"subresource", robot.subresource(), robot.name},
		{"collection", robot.inCollection(), robot.viewName()},
		{"status", robot.inCollection() + "/status", robot.viewName()},
	} {
		t.Run(route.name, func(t *testing.T) {
			// The body has no spec, which the policy's match condition reads.
			body := toJSON(t, "{apiVersion: syncstate.dev/v1alpha1, kind: SyncState, metadata: {name: '"+route.viewName+"'}, "+finished+"}")
			check(t, call(t, other.Config, http.MethodPut, route.path, "application/json", body).is(http.StatusForbidden, why))
			for _, patchType := range []types.PatchType{types.MergePatchType, types.StrategicMergePatchType, types.ApplyYAMLPatchType} {
				check(t, call(t, other.Config, http.MethodPatch, route.path+"?fieldManager=m", patchType, body).is(http.StatusForbidden, why))
			}
		})
	}
	states, agent := must(client.NewForConfig(other.Config))(t), must(client.NewForConfig(userOf(t, "demo", "toy-agent").Config))(t)
	check(t, is(states.MarkSynced(t.Context(), robot.target(t)), apierrors.IsForbidden))
	check(t, robot.statusIs(t, "null"))
	check(t, states.MarkFailed(t.Context(), robot.target(t), "no glue"))
	check(t, agent.MarkSynced(t.Context(), robot.target(t)))

	robot.changeSpec(t)
	check(t, robot.write(t, "status: {lastSyncedGeneration: 2}").is(http.StatusForbidden, why))
	check(t, states.MarkProgressing(t.Context(), robot.target(t), ""))
	check(t, robot.write(t, "status: {lastSyncedGeneration: 2}").is(http.StatusForbidden, why))
}

func TestAWebhookSeesEachWriteOnceAsAnUpdateOfACollection(t *testing.T) {
	d := serve(t, setup{proxied: true})
	global := newKind(t, kind{clusterScoped: true})
	global.bind(t, usualState)
	robot, one := toys.create(t, newNamespace(t), "robot"), global.create(t, "", "one")
	robot.markSynced(t)

	reviews := make(chan string, 10_000)
	server := serveTLS(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var review admissionv1.AdmissionReview
		var updated, current v1alpha1.SyncState
		if err := json.NewDecoder(r.Body).Decode(&review); err != nil {
			t.Error(err)
			return
		}
		request := review.Request
		if err := errors.Join(json.Unmarshal(request.Object.Raw, &updated), json.Unmarshal(request.OldObject.Raw, &current)); err != nil {
			t.Error(err)
		}
		reviews <- fmt.Sprintf("%s %s %s/%s %s %s=%s dryRun=%t %s>%s", request.UserInfo.Username, request.Operation, request.Resource.Resource,
			request.SubResource, updated.Kind, request.Name, updated.Name, *request.DryRun, current.Status.Phase, updated.Status.Phase)
		review.Response = &admissionv1.AdmissionResponse{
			UID: request.UID, Allowed: updated.Status.Detail != "denied", Result: &metav1.Status{Code: http.StatusForbidden, Message: "not today"},
		}
		_ = json.NewEncoder(w).Encode(&review)
	}))
	t.Cleanup(server.Close)
	enforceAdmission(t, writeFile(t, toJSON(t, fmt.Sprintf(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration,
		metadata: {name: %s}, webhooks: [{name: views.example.com, admissionReviewVersions: [v1], sideEffects: None,
		clientConfig: {url: %q, caBundle: %s},
		rules: [{apiGroups: [syncstate.dev], apiVersions: ["*"], operations: [UPDATE], resources: ["*/*"]}]}]}`,
		uniqueName("webhook"), server.URL, base64.StdEncoding.EncodeToString(plane.CA.Cert)))), robot, "status: {detail: denied}")
	u := newUser(t, robot.namespace, rule("toys.example.com/syncstate, syncstates", "patch"))
	get(t, toys.collection(robot.namespace)).list(t)
	d.proxy.holdWatches(t)
	robot.setStatus(t, "{syncStatus: {phase: Progressing}}")

	const ofRobot = " UPDATE syncstates/ SyncState toys.example.com:robot=toys.example.com:robot "
	written := func(o object, patch string, query ...string) func(*testing.T) {
		return func(t *testing.T) { o.write(t, patch, query...).view(t) }
	}
	for _, test := range []struct {
		name  string
		write func(*testing.T)
		want  string
	}{
		{"a dry run behind a lagging cache", written(robot, "status: {phase: Error}", "dryRun=All"),
			"admin" + ofRobot + "dryRun=true Progressing>Error"},
		{"a write that changes nothing", written(robot, "status: {phase: Progressing}"),
			"admin" + ofRobot + "dryRun=false Progressing>Progressing"},
		{"a mark that is denied", func(t *testing.T) {
			err := must(client.NewForConfig(u.Config))(t).MarkFailed(t.Context(), robot.target(t), "denied")
			check(t, holds(fmt.Sprint(err), "not today"))
		}, u.name + ofRobot + "dryRun=false Progressing>Error"},
		{"a cluster-scoped target", written(one, finished),
			fmt.Sprintf("admin UPDATE clustersyncstates/ ClusterSyncState %[1]s=%[1]s dryRun=false >Finished", one.viewName())},
	} {
		t.Run(test.name, func(t *testing.T) {
			for len(reviews) > 0 {
				<-reviews
			}
			test.write(t)
			check(t, same(len(reviews), 1))
			check(t, same(<-reviews, test.want))
		})
	}
}

func TestAPolicysParametersNeedPermissionOnlyIfItIsAboutSyncStates(t *testing.T) {
	d := serve(t, setup{})
	robot, name := toys.create(t, newNamespace(t), "robot"), uniqueName("policy")
	policy := func(name, group, parameterKind string) string {
		return toJSON(t, fmt.Sprintf(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, metadata: {name: %s}, spec: {
			paramKind: {apiVersion: v1, kind: %s}, validations: [{expression: "object.status.phase != params.data.phase", message: not that phase}],
			matchConstraints: {resourceRules: [{apiGroups: [%s], apiVersions: ["*"], operations: [UPDATE], resources: ["*"]}]}}}`,
			name, parameterKind, group)) +
			toJSON(t, fmt.Sprintf(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, metadata: {name: %[1]s},
			spec: {policyName: %[1]s, validationActions: [Deny], paramRef: {name: limits, parameterNotFoundAction: Allow}}}`, name))
	}
	apply(t, "{apiVersion: v1, kind: ConfigMap, metadata: {name: limits, namespace: "+robot.namespace+"}, data: {phase: Deleting}}")
	applyUntilTheTestEnds(t, writeFile(t, policy(name+"-other", "other.example.com", "PodTemplate")))
	enforceAdmission(t, writeFile(t, policy(name, "syncstate.dev", "ConfigMap")), robot, "status: {phase: Deleting}")
	check(t, robot.write(t, finished).is(http.StatusUnprocessableEntity, "not yet synced"))

	applyUntilTheTestEnds(t, writeFile(t, toJSON(t, fmt.Sprintf(`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole,
		metadata: {name: %s, labels: {%s: "true"}}, rules: [{apiGroups: [""], resources: [configmaps], verbs: [get, list, watch]}]}`,
		name, configv1alpha1.AggregateToServerLabel))))
	eventually(t, func() error { return robot.write(t, finished).is(http.StatusOK) })
	check(t, robot.write(t, "status: {phase: Deleting}").is(http.StatusUnprocessableEntity, "not that phase"))
	check(t, lacks(d.replicas[0].Log(), "PodTemplate"))
}

// A managed cluster has such a webhook beside its kube-apiserver, where no pod can reach it.
func TestAWildcardWebhookOnLoopbackIsLeftToTheControlPlane(t *testing.T) {
	serve(t, setup{})
	robot := toys.create(t, newNamespace(t), "robot")
	server := serveTLS(t, http.NotFoundHandler())
	t.Cleanup(server.Close)
	webhook := func(name, group, condition string) string {
		return fmt.Sprintf(`{name: %[1]s.example.com, admissionReviewVersions: [v1], sideEffects: None, failurePolicy: Fail,
			clientConfig: {url: "%[2]s/%[1]s", caBundle: %[3]s}, matchConditions: [{name: some, expression: %[4]q}],
			namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: %[5]s}},
			rules: [{apiGroups: [%[6]q], apiVersions: ["*"], operations: [UPDATE], resources: ["*"], scope: Namespaced}]}`,
			name, server.URL, base64.StdEncoding.EncodeToString(plane.CA.Cert), condition, robot.namespace, group)
	}
	// One that names the group is called wherever it is, and its failure shows that the server has seen both.
	enforceAdmission(t, writeFile(t, toJSON(t, fmt.Sprintf(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration,
		metadata: {name: %s}, webhooks: [%s, %s]}`, uniqueName("webhook"), webhook("control-plane", "*", "true"),
		webhook("views", "syncstate.dev", "object.status.phase == 'Error'")))), robot, "status: {phase: Error}")
	check(t, robot.write(t, finished).is(http.StatusOK))
}
