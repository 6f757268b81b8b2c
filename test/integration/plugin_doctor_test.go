package integration

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/syncstate/syncstate/hack/cluster"
)

// awaitDoctor runs the command until it ends with the code and prints the parts, and returns what it printed.
func awaitDoctor(t *testing.T, code int, parts ...string) (output string) {
	t.Helper()
	eventually(t, func() error {
		output = squeeze(shell(t, "kubectl syncstate doctor; echo exit $?").ends(t, 0))
		return holds(output, append(parts, fmt.Sprint("exit ", code))...)
	})
	return output
}

func TestDoctorListsFileBindingsAndPrintsFixesThatWork(t *testing.T) {
	forbidden, unbound := nameKind(kind{}), newKind(t, kind{})
	forbidden.install(t)
	t.Cleanup(func() {
		kubectl(t, "delete", "clusterrole", "--ignore-not-found", "syncstate-read-"+forbidden.resource(), "syncstate-write-"+forbidden.resource())
	})
	serve(t, setup{})
	name := createBinding(t, forbidden.spec(usualState, ""))

	output := awaitDoctor(t, 1, "ok the APIService", "toys file Toy.example.com (all) status True Bound",
		name+" object Widget."+forbidden.group+" (all) status False MissingPermission", "not in the catalog", "Found 1 problem")
	asInManual := strings.NewReplacer(name, "widgets", forbidden.group, "example.com").Replace(output)
	for line := range strings.Lines(codeBlocks(t, "docs/operations.md", "console")[0]) {
		// The harness runs no pods, and the manual cuts long lines.
		if !strings.HasPrefix(line, "$") && !strings.Contains(line, "pods are ready") && !strings.Contains(line, "the service account") {
			start, _, _ := strings.Cut(line, "…")
			check(t, holds(asInManual, strings.TrimSuffix(strings.Join(strings.Fields(start), " "), ".")))
		}
	}
	fix := regexp.MustCompile(`fix: (kubectl create clusterrole .*=true)`).FindStringSubmatch(output)
	if fix == nil {
		t.Fatalf("want a command that grants the permission in:\n%s", output)
	}
	shell(t, "%s", fix[1]).ends(t, 0)
	awaitDoctor(t, 0, name+" object Widget."+forbidden.group+" (all) status True Bound", "Found 0 problems")

	t.Run("a binding that does not fit the schema", func(t *testing.T) {
		wrong := createBinding(t, unbound.spec(strings.Replace(usualState, "syncStatus.phase", "syncStatus.fase", 1), ""))
		awaitDoctor(t, 1, wrong+" is not Ready (FieldNotInSchema)", "kubectl edit syncstatebinding "+wrong)
	})

	t.Run("the server's own role", func(t *testing.T) {
		// The harness runs no pods, so this one only names the service account. Nothing is granted to it.
		kubectl(t, "create", "serviceaccount", "unprivileged", "--namespace", cluster.Namespace)
		apply(t, `{apiVersion: v1, kind: Pod, metadata: {name: server, namespace: `+cluster.Namespace+`,
			labels: {app.kubernetes.io/name: syncstate}},
			spec: {serviceAccountName: unprivileged, securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}, containers: [
			{name: a, image: a, securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}}]}}`)
		t.Cleanup(func() {
			kubectl(t, "delete", "pod/server", "serviceaccount/unprivileged", "--namespace", cluster.Namespace)
		})
		awaitDoctor(t, 1, "the pod server is not ready", "may not create tokenreviews.authentication.k8s.io",
			"get and update secrets syncstate-ca", "list and watch validatingadmissionpolicies")
	})

	t.Run("a caller without permissions", func(t *testing.T) {
		u := newUser(t, newNamespace(t))
		u.shell(t, "kubectl syncstate doctor").ends(t, 0, "the API answers", "run this command as an administrator", "skipped 3 checks")
		check(t, call(t, direct(t, serving.replicas[0], u.Config), http.MethodGet, apiPath+"/loadedbindings", "", "").is(http.StatusForbidden))
	})
}

func TestDoctorNamesAKindThatCannotBeRead(t *testing.T) {
	failing := newKind(t, kind{})
	d := serve(t, setup{proxied: true})
	d.proxy.intercept(t, func(r *http.Request) bool { return strings.HasPrefix(r.URL.Path, "/apis/"+failing.group+"/v1/widgets") },
		func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
			w.WriteHeader(http.StatusInternalServerError)
		})
	createBinding(t, failing.spec(usualState, ""))
	awaitDoctor(t, 1, "Widget."+failing.group+" (all) status True Bound", "PROBLEM the list is partial", failing.resource())
}
