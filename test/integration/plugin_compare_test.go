package integration

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	admissionv1 "k8s.io/api/admission/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/syncstate/syncstate/hack/cluster"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const readEverything = `{apiGroups: ["*"], resources: ["*"], verbs: [get, list, watch]}`

// mutate has a webhook patch the Deployments and Gadgets of a namespace.
func mutate(t *testing.T, namespace string, patch func(object string) string) {
	t.Helper()
	webhook := serveTLS(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var review admissionv1.AdmissionReview
		if err := json.NewDecoder(r.Body).Decode(&review); err != nil {
			t.Error(err)
			return
		}
		review.Response = &admissionv1.AdmissionResponse{UID: review.Request.UID, Allowed: true, PatchType: new(admissionv1.PatchTypeJSONPatch)}
		if review.Response.Patch = []byte(`[{"op": "add", "path": "/metadata/labels/probe", "value": "injected"}]`); review.Request.Name != "probe" {
			review.Response.Patch = []byte(patch(string(review.Request.Object.Raw)))
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(review)
	}))
	t.Cleanup(webhook.Close)
	apply(t, fmt.Sprintf(`{apiVersion: admissionregistration.k8s.io/v1, kind: MutatingWebhookConfiguration, metadata: {name: %[1]s}, webhooks: [{
		name: mutate.example.com, admissionReviewVersions: [v1], sideEffects: None, clientConfig: {url: %[2]q, caBundle: %[3]s},
		namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: %[1]s}},
		rules: [{apiGroups: ["*"], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [deployments, gadgets]}]}]}`,
		namespace, webhook.URL, base64.StdEncoding.EncodeToString(plane.Admin.CAData)))
	eventually(t, func() error {
		return holds(kubectl(t, "create", "deployment", "probe", "--image=shop/probe", "-n", namespace, "--dry-run=server", "-o", "yaml"), "injected")
	})
}

func injectSidecar(object string) string {
	if strings.Contains(object, `"image":"injected"`) {
		return "[]"
	}
	return `[{"op": "add", "path": "/spec/template/spec/containers/0", "value": {"name": "proxy", "image": "injected"}},
		{"op": "add", "path": "/spec/template/metadata/labels/mesh", "value": "on"}]`
}

// notApplied returns the details of the objects that differ from a manifest, by their views' names.
func notApplied(t *testing.T, caller *user, namespace string, objects ...*unstructured.Unstructured) map[string]string {
	t.Helper()
	var manifest strings.Builder
	for _, object := range objects {
		manifest.Write(must(object.MarshalJSON())(t))
	}
	var output string
	// An object with no generation gets no answer if its controller writes between the reads of its view and of itself.
	eventually(t, func() error {
		output = caller.shell(t, "kubectl syncstate get --compare -f %s -n %s -o json", writeFile(t, manifest.String()), namespace).ends(t, 0)
		return lacks(output, "it has just changed")
	})
	check(t, lacks(output, secret, base64.StdEncoding.EncodeToString([]byte(secret))))
	states, details := decode[v1alpha1.SyncStateList](t, output).Items, map[string]string{}
	check(t, same(len(states), len(objects)))
	for _, state := range states {
		if verdict(&state) == "False/NotApplied" {
			details[state.Name] = state.Status.Detail
		}
	}
	return details
}

// leavesOf returns a function for each scalar that changes it.
func leavesOf(value any, set func(any)) (changes []func()) {
	switch v := value.(type) {
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(v)) {
			changes = append(changes, leavesOf(v[name], func(to any) { v[name] = to })...)
		}
	case []any:
		for i := range v {
			changes = append(changes, leavesOf(v[i], func(to any) { v[i] = to })...)
		}
	case string:
		return []func(){func() { set(v + "1") }}
	case bool:
		return []func(){func() { set(!v) }}
	case int64:
		return []func(){func() { set(v + 1) }}
	case float64:
		return []func(){func() { set(v + 1) }}
	}
	return changes
}

func withOneChange(object *unstructured.Unstructured, pick func(int) int) *unstructured.Unstructured {
	changed := object.DeepCopy()
	intent := maps.Clone(changed.Object)
	maps.DeleteFunc(intent, func(name string, _ any) bool {
		return slices.Contains([]string{"apiVersion", "kind", "metadata"}, name)
	})
	intent["labels"] = changed.Object["metadata"].(map[string]any)["labels"]
	changes := leavesOf(intent, nil)
	changes[pick(len(changes))]()
	for name := range intent {
		if name != "labels" {
			changed.Object[name] = intent[name]
		}
	}
	return changed
}

// drops are edits of the shop's text that only take something away, with the path that must be named.
var drops = []struct{ text, path string }{
	{`        - {name: RATIO, value: "0.5"}` + "\n", "containers[name=app].env[name=RATIO]"},
	{", --verbose", "containers[name=app].args"},
	{"        livenessProbe: {grpc: {port: 81}}\n", "containers[name=app].livenessProbe"},
	{", disk: ssd", "nodeSelector.disk"},
	{", type: file", "data.type"},
	{", ports: [{port: 80}]", "spec.ingress[0].ports"},
	{" resourceNames: [settings],", "rules[0].resourceNames"},
	{", timeout: 1m", "spec.rules[0].timeout"},
	{"[a, ", "spec.hosts"},
}

func TestPluginComparesManifests(t *testing.T) {
	serve(t, setup{})
	reader := newUser(t, "", readEverything)
	for _, way := range []string{"apply", "apply --server-side", "create"} {
		t.Run(way, func(t *testing.T) {
			ns := newNamespace(t)
			mutate(t, ns, injectSidecar)
			text := strings.ReplaceAll(string(must(os.ReadFile("testdata/shop.yaml"))(t)), "NAMESPACE", ns)
			route := strings.LastIndex(text, "---")
			eventually(t, func() error { return holds(kubectl(t, "get", "serviceaccounts", "-n", ns), "default") })
			t.Cleanup(func() {
				_, _ = plane.Kubectl(context.Background(), text[:route], "delete", "-f", "-", "-n", ns, "--wait=false")
			})
			shell(t, "kubectl %s -n %s -f %s", way, ns, writeFile(t, text[:route])).ends(t, 0)
			eventually(t, func() error {
				return holds(call(t, plane.Admin, http.MethodGet, "/openapi/v3", "", "").body, ns+".example.com/v1")
			})
			shell(t, "kubectl %s -n %s -f %s", way, ns, writeFile(t, text[route:])).ends(t, 0)
			// What others add is no difference.
			shell(t, `kubectl rollout restart deploy/web -n %[1]s; kubectl label cm/settings -n %[1]s other=label
				kubectl patch deploy/web -n %[1]s --subresource=scale --field-manager=autoscaler --type=merge -p '{"spec": {"replicas": 3}}'`, ns).ends(t, 0)
			objects := must(cluster.Decode(text))(t)
			check(t, same(notApplied(t, reader, ns, objects...), map[string]string{}))

			random := rand.New(rand.NewPCG(1, uint64(len(way))))
			for range 12 {
				var changed []*unstructured.Unstructured
				for _, object := range objects {
					one := withOneChange(object, random.IntN)
					if replicas, _, _ := unstructured.NestedInt64(one.Object, "spec", "replicas"); replicas != 3 {
						changed = append(changed, one)
					}
				}
				if differing := notApplied(t, reader, ns, changed...); len(differing) != len(changed) {
					t.Errorf("%d objects were changed, and only these differ: %v\n%s", len(changed), differing, must(json.Marshal(changed))(t))
				}
			}
			for _, drop := range drops {
				dropped := strings.Replace(text, drop.text, strings.Repeat("[", strings.Count(drop.text, "[")-strings.Count(drop.text, "]")), 1)
				// A dry run must not explain it away.
				differing := notApplied(t, &user{kubeconfig: plane.Kubeconfig}, ns, must(cluster.Decode(dropped))(t)...)
				check(t, holds(fmt.Sprint(len(differing), " differs: ", differing), "1 differs", drop.path))
			}
		})
	}
}

func TestPluginWaitsForAManifestToBeLive(t *testing.T) {
	serve(t, setup{})
	const web = `{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {replicas: 0, selector: {matchLabels: {app: web}},
		template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: "shop/web:%d"}]}}}}`
	const toy = "\n---\n{apiVersion: example.com/v1, kind: Toy, metadata: {name: robot, labels: {colour: red}}}"
	first, second, withToy := writeFile(t, "---\n"+fmt.Sprintf(web, 1)), writeFile(t, "---\n"+fmt.Sprintf(web, 2)), writeFile(t, "---\n"+fmt.Sprintf(web, 1)+toy)
	wait := func(t *testing.T, ns, file, flags string) *command {
		return shell(t, "exec kubectl-syncstate wait -f %s -n %s --timeout 80s %s", file, ns, flags)
	}

	t.Run("applied late", func(t *testing.T) {
		ns := newNamespace(t)
		waiting := wait(t, ns, second, "")
		waiting.awaitOutput(t, "deployment/web is not applied: it does not exist yet")
		kubectl(t, "apply", "-n", ns, "-f", first)
		waiting.awaitOutput(t, "at spec.template.spec.containers[name=app].image")
		wait(t, ns, second, "--timeout 0").ends(t, 3, "containers[name=app].image")
		wait(t, ns, second, "--compare=false").ends(t, 0)
		wait(t, ns, second, "--ignore-field spec.template.spec.containers.image").ends(t, 0)
		kubectl(t, "apply", "-n", ns, "-f", second)
		waiting.ends(t, 0, "1 of 1 synced")
	})
	t.Run("replaced", func(t *testing.T) {
		for change, by := range map[string]string{
			"set image deploy/web app=other": "kubectl-set", "scale deploy/web --replicas=1": "kubectl",
			"label toy/robot colour=blue --overwrite": "kubectl-label", "delete deploy/web": "deleted",
		} {
			ns := newNamespace(t)
			kubectl(t, "apply", "-n", ns, "-f", withToy)
			waiting := wait(t, ns, withToy, "")
			waiting.awaitOutput(t, "deployment/web is synced", "toy/robot has not reported yet")
			kubectl(t, append(strings.Fields(change), "-n", ns)...)
			waiting.ends(t, 6, "another change has replaced yours", by)
		}
	})
	t.Run("rewritten by admission", func(t *testing.T) {
		for way, readerMatches := range map[string]int{"apply": 0, "apply --server-side": 3, "create": 3} {
			ns := newNamespace(t)
			mutate(t, ns, func(object string) string {
				if !strings.Contains(object, `"image":"shop/`) {
					return "[]"
				}
				image, _, _ := strings.Cut(object[strings.Index(object, `"image":"shop/`)+len(`"image":"`):], `"`)
				return `[{"op": "replace", "path": "/spec/template/spec/containers/0/image", "value": "injected/` + image + `"}]`
			})
			shell(t, "kubectl %s -n %s -f %s", way, ns, first).ends(t, 0)
			wait(t, ns, first, "").ends(t, 0)
			wait(t, ns, second, "--timeout 0").ends(t, 3, "image")
			newUser(t, ns, readEverything).shell(t, "kubectl syncstate wait -f %s -n %s --timeout 0", first, ns).ends(t, readerMatches)
		}
	})
	t.Run("a Job that is replaced", func(t *testing.T) {
		const job = `{apiVersion: batch/v1, kind: Job, metadata: {name: migrate}, spec: {activeDeadlineSeconds: 1,
			template: {spec: {restartPolicy: Never, containers: [{name: app, image: "shop/migrate:%d"}]}}}}`
		ns, old := newNamespace(t), writeFile(t, fmt.Sprintf(job, 1))
		kubectl(t, "apply", "-n", ns, "-f", old)
		wait(t, ns, old, "").ends(t, 2)
		waiting := wait(t, ns, writeFile(t, fmt.Sprintf(job, 2)), "")
		waiting.awaitOutput(t, "is not applied")
		kubectl(t, "delete", "-n", ns, "-f", old)
		waiting.awaitOutput(t, "does not exist yet")
	})
	t.Run("a caller who may read only sync states", func(t *testing.T) {
		ns := newNamespace(t)
		toys.create(t, ns, "robot").markSynced(t)
		script := fmt.Sprintf("kubectl syncstate wait -f %s -n %s --stable-for 0s", writeFile(t, toy), ns)
		caller := toyWriter(t, ns)
		caller.shell(t, "%s", script).ends(t, 0, "toys.example.com were not compared")
		caller.shell(t, "%s --strict", script).ends(t, 5)
		shell(t, "%s --timeout 0", script).ends(t, 3, "metadata.labels.colour")
	})
}
