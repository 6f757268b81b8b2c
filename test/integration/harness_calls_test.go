package integration

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	authorizationv1 "k8s.io/api/authorization/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/hack/cluster"
	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

type response struct {
	code   int
	body   string
	header http.Header
	// closes is whether the answer ends its connection.
	closes bool
}

// call makes one request, with no retries, and fails the test if the server's answer quotes a spec.
func call(t testing.TB, config *rest.Config, method, path string, contentType types.PatchType, body string, headers ...string) response {
	t.Helper()
	r, err := tryCall(t.Context(), config, method, path, contentType, body, headers...)
	check(t, err)
	if strings.HasPrefix(path, apiPath) {
		check(t, lacks(r.body+fmt.Sprint(r.header), secret))
	}
	return r
}

func tryCall(ctx context.Context, config *rest.Config, method, path string, contentType types.PatchType, body string, headers ...string) (response, error) {
	client, err := rest.HTTPClientFor(config)
	if err != nil {
		return response{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, config.Host+path, strings.NewReader(body))
	if err != nil {
		return response{}, err
	}
	request.Header.Set("Content-Type", string(contentType))
	for i := 0; i < len(headers); i += 2 {
		request.Header.Add(headers[i], headers[i+1])
	}
	answer, err := client.Do(request)
	if err != nil {
		return response{}, err
	}
	defer answer.Body.Close()
	data, err := io.ReadAll(answer.Body)
	return response{answer.StatusCode, string(data), answer.Header, answer.Close}, err
}

func get(t testing.TB, path string) response {
	t.Helper()
	return call(t, plane.Admin, http.MethodGet, path, "", "")
}

// is checks the code, and that the body holds the parts. Quotes in it are unescaped first.
func (r response) is(code int, parts ...string) error {
	if r.code != code {
		return fmt.Errorf("got %d, want %d: %.1000s", r.code, code, r.body)
	}
	return holds(strings.ReplaceAll(r.body, `\"`, `"`), parts...)
}

func (r response) warnings() string { return strings.Join(r.header.Values("Warning"), "\n") }

func decode[T any](t testing.TB, text string) *T {
	t.Helper()
	var value T
	check(t, json.Unmarshal([]byte(text), &value))
	return &value
}

func (r response) view(t testing.TB) *v1alpha1.SyncState {
	t.Helper()
	check(t, r.is(http.StatusOK))
	return decode[v1alpha1.SyncState](t, r.body)
}

func (r response) list(t testing.TB) *v1alpha1.SyncStateList {
	t.Helper()
	check(t, r.is(http.StatusOK))
	return decode[v1alpha1.SyncStateList](t, r.body)
}

// reasons maps the names in a list to the reasons of their Synced conditions.
func (r response) reasons(t testing.TB) map[string]string {
	t.Helper()
	reasons := map[string]string{}
	for _, item := range r.list(t).Items {
		reasons[item.Name] = views.Synced(&item).Reason
	}
	return reasons
}

// verdict is a view's Synced condition, as in "True/Synced".
func verdict(state *v1alpha1.SyncState) string {
	synced := views.Synced(state)
	return string(synced.Status) + "/" + synced.Reason
}

// apply applies one object, given in YAML's flow style. A cluster-scoped object that it creates is deleted when the test
// ends. Namespaces stay: each has a name of its own, and emptying one would keep the control plane busy during later tests.
func apply(t testing.TB, manifest string) {
	t.Helper()
	object := decode[unstructured.Unstructured](t, toJSON(t, manifest))
	resource, _ := meta.UnsafeGuessKindToResource(object.GroupVersionKind())
	client, name := objects.Resource(resource).Namespace(object.GetNamespace()), object.GetName()
	if object.GetNamespace() == "" && object.GetKind() != "Namespace" {
		if _, err := client.Get(t.Context(), name, metav1.GetOptions{}); apierrors.IsNotFound(err) {
			t.Cleanup(func() {
				if err := client.Delete(context.WithoutCancel(t.Context()), name, metav1.DeleteOptions{}); err != nil && !apierrors.IsNotFound(err) {
					t.Errorf("deleting %s %s: %v", object.GetKind(), name, err)
				}
			})
		}
	}
	must(client.Apply(t.Context(), name, object, metav1.ApplyOptions{FieldManager: "test", Force: true}))(t)
}

func newNamespace(t testing.TB) string {
	t.Helper()
	name := uniqueName("ns")
	apply(t, "{apiVersion: v1, kind: Namespace, metadata: {name: "+name+"}}")
	return name
}

// user is a real service account.
type user struct {
	*rest.Config
	name, kubeconfig string
}

func userOf(t testing.TB, namespace, account string) *user {
	t.Helper()
	u := &user{name: "system:serviceaccount:" + namespace + ":" + account, kubeconfig: filepath.Join(plane.Dir, uniqueName("user")+".kubeconfig")}
	u.Config = must(plane.ServiceAccount(t.Context(), namespace, account))(t)
	check(t, cluster.WriteKubeconfig(u.kubeconfig, u.Config))
	return u
}

// newUser makes a service account with rules in a namespace or, if that is empty, in the whole cluster.
func newUser(t testing.TB, namespace string, rules ...string) *user {
	t.Helper()
	account, kind := uniqueName("user"), "Role"
	if namespace == "" {
		kind = "ClusterRole"
	}
	// Once this rule holds, the authorizer has seen the role and its binding.
	rules = append(rules, "{apiGroups: [test], resources: [markers], verbs: [get]}")
	apply(t, fmt.Sprintf(`{apiVersion: v1, kind: ServiceAccount, metadata: {name: %s, namespace: default}}`, account))
	apply(t, fmt.Sprintf(`{apiVersion: rbac.authorization.k8s.io/v1, kind: %s, metadata: {name: %s, namespace: %q}, rules: [%s]}`, kind, account, namespace, strings.Join(rules, ",")))
	apply(t, fmt.Sprintf(`{apiVersion: rbac.authorization.k8s.io/v1, kind: %[1]sBinding, metadata: {name: %[2]s, namespace: %[3]q},
		roleRef: {apiGroup: rbac.authorization.k8s.io, kind: %[1]s, name: %[2]s}, subjects: [{kind: ServiceAccount, name: %[2]s, namespace: default}]}`, kind, account, namespace))
	u := userOf(t, "default", account)
	awaitAccess(t, u.name, access{Namespace: namespace, Verb: "get", Group: "test", Resource: "markers"}, true)
	return u
}

func (u *user) account() string { return u.name[strings.LastIndex(u.name, ":")+1:] }

// rule grants verbs in the group syncstate.dev.
func rule(resources, verbs string, names ...string) string {
	return fmt.Sprintf("{apiGroups: [syncstate.dev], resources: [%s], verbs: [%s], resourceNames: [%s]}", resources, verbs, strings.Join(names, ","))
}

type access = authorizationv1.ResourceAttributes

func awaitAccess(t testing.TB, user string, attributes access, allowed bool) {
	t.Helper()
	eventually(t, func() error {
		review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{User: user, ResourceAttributes: &attributes}}
		return same(must(plane.Client.AuthorizationV1().SubjectAccessReviews().Create(t.Context(), review, metav1.CreateOptions{}))(t).Status.Allowed, allowed)
	})
}

// kubectl runs as the administrator, and must succeed.
func kubectl(t testing.TB, args ...string) string {
	t.Helper()
	return must(plane.Kubectl(context.WithoutCancel(t.Context()), "", args...))(t)
}

// command is a shell command, run in the repository with kubectl and the plugin on its PATH.
type command struct {
	output string
	exited chan int
}

func startShell(t testing.TB, kubeconfig, script string) *command {
	t.Helper()
	c := &command{output: filepath.Join(plane.Dir, uniqueName("command")+".log"), exited: make(chan int, 1)}
	process := exec.CommandContext(t.Context(), "bash", "-o", "pipefail", "-c", "exec >>'"+c.output+"' 2>&1; "+script)
	process.Dir, process.Env = plane.Root, plane.Env(kubeconfig)
	check(t, errors.Join(os.WriteFile(c.output, nil, 0o600), process.Start()))
	go func() {
		_ = process.Wait()
		c.exited <- process.ProcessState.ExitCode()
	}()
	return c
}

func (c *command) printed(t testing.TB) string {
	t.Helper()
	return string(must(os.ReadFile(c.output))(t))
}

func (c *command) awaitOutput(t testing.TB, parts ...string) {
	t.Helper()
	eventually(t, func() error { return holds(c.printed(t), parts...) })
}

// ends waits for an exit code, and checks that the output holds the parts.
func (c *command) ends(t testing.TB, code int, parts ...string) string {
	t.Helper()
	if got := receive(t, c.exited); got != code {
		t.Fatalf("exited with %d, want %d:\n%s", got, code, c.printed(t))
	}
	check(t, holds(c.printed(t), parts...))
	return c.printed(t)
}

// shell starts a command as the administrator.
func shell(t testing.TB, format string, args ...any) *command {
	t.Helper()
	return startShell(t, plane.Kubeconfig, fmt.Sprintf(format, args...))
}

func (u *user) shell(t testing.TB, format string, args ...any) *command {
	t.Helper()
	return startShell(t, u.kubeconfig, fmt.Sprintf(format, args...))
}

// squeeze makes tables comparable, by turning each run of spaces into one.
func squeeze(text string) string {
	var lines []string
	for line := range strings.Lines(text) {
		lines = append(lines, strings.Join(strings.Fields(line), " "))
	}
	return strings.Join(lines, "\n")
}

// toyWriter has the one permission that everything about single objects must work with.
func toyWriter(t *testing.T, namespace string) *user {
	return newUser(t, namespace, rule("toys.example.com/syncstate", "get, patch"))
}

func writeFile(t *testing.T, content string) string {
	file := filepath.Join(t.TempDir(), "file.yaml")
	check(t, os.WriteFile(file, []byte(content), 0o600))
	return file
}
