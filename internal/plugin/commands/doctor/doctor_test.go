package doctor

import (
	"errors"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/yaml"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/shared/apiservice"
	"github.com/syncstate/syncstate/internal/shared/kinds"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

func decode[T any](t *testing.T, document string) T {
	t.Helper()
	var decoded T
	if err := yaml.UnmarshalStrict([]byte(document), &decoded); err != nil {
		t.Fatal(err)
	}
	return decoded
}

// expectation is about the printed findings. A part that starts with "!" must be missing.
type expectation struct {
	name, input string
	want        []string
}

func (e expectation) check(t *testing.T, findings []finding) {
	t.Helper()
	var out strings.Builder
	(&report{out: &out}).section("", findings)
	printed := strings.Join(strings.Fields(out.String()), " ")
	for _, part := range e.want {
		if text, unwanted := strings.CutPrefix(part, "!"); strings.Contains(printed, text) == unwanted {
			t.Errorf("printed %q, want %q", printed, part)
		}
	}
	for _, f := range findings {
		if (f.fix == "") != (f.level == levelOK) {
			t.Errorf("the finding %+v: want a fix with every finding but ok", f)
		}
	}
}

func TestAPIServiceFindings(t *testing.T) {
	down := func(reason, message string) string {
		return `status: {conditions: [{type: Available, status: "False", reason: ` + reason + `, message: "` + message + `"}]}`
	}
	const up = `status: {conditions: [{type: Available, status: "True"}]}`
	for _, test := range []expectation{
		{"available", up, []string{"ok the APIService", "!PROBLEM"}},
		{"unverified", up + "\nspec: {insecureSkipTLSVerify: true}", []string{"PROBLEM kube-apiserver does not verify"}},
		{"no condition yet", "{}", []string{"PROBLEM", "NotChecked"}},
		{"no Service", down("ServiceNotFound", "not present"), []string{"fix: apply the manifests again", "kubectl delete apiservice"}},
		{"no ready pod", down("MissingEndpoints", "no addresses"), []string{"fix: no pod is ready"}},
		{"firewall", down("FailedDiscoveryCheck", "i/o timeout"), []string{"i/o timeout", "firewall"}},
		{"wrong CA", down("FailedDiscoveryCheck", "x509: unknown authority"), []string{"caBundle", "!firewall"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			test.check(t, new(server).checkAPIService(new(decode[apiservice.APIService](t, test.input))))
		})
	}
	timesOut := new(decode[apiservice.APIService](t, down("FailedDiscoveryCheck", "i/o timeout")))
	for _, test := range []expectation{
		{"a timeout with no pods", "[]", []string{"the server has no pods", "!firewall"}},
		{"a timeout with no ready pod", "[{}]", []string{"no pod is ready", "!firewall"}},
		{"a timeout with a ready pod", `[{}, {status: {conditions: [{type: Ready, status: "True"}]}}]`, []string{"firewall"}},
	} {
		s := &server{podsKnown: true, pods: decode[[]corev1.Pod](t, test.input)}
		t.Run(test.name, func(t *testing.T) { test.check(t, s.checkAPIService(timesOut)) })
	}
}

func TestPodFindings(t *testing.T) {
	const ready = `{status: {conditions: [{type: Ready, status: "True"}]}}`
	container := func(status string) string {
		return `[` + ready + `, {metadata: {name: p, namespace: ns}, status: {containerStatuses: [` + status + `]}}]`
	}
	for _, test := range []expectation{
		{"two ready", "[" + ready + "," + ready + "]", []string{"ok 2 pods are ready"}},
		{"one ready", "[" + ready + "]", []string{"advice there is one pod", "!PROBLEM"}},
		{
			"unschedulable", `[{status: {conditions: [{type: PodScheduled, status: "False", message: no free ports}]}}]`,
			[]string{"PROBLEM", "no free ports", "add a node"},
		},
		{"image", container(`{image: "s:dev", state: {waiting: {reason: ImagePullBackOff}}}`), []string{"ImagePullBackOff: s:dev", "!ok"}},
		{"memory", container(`{lastState: {terminated: {reason: OOMKilled}}}`), []string{"memory limit"}},
		{"port", container(`{state: {terminated: {message: "bind: address already in use"}}}`), []string{"alternate-port"}},
		{
			"bad config", container(`{lastState: {terminated: {exitCode: 1, message: "Starting\nconfig.yaml:3: \e[2J bad\n"}}}`),
			[]string{"code 1: config.yaml:3: \uFFFD[2J bad", "kubectl logs -n ns p --previous", "!Starting"},
		},
		{"starting", container(`{state: {running: {}}}`), []string{"kubectl describe pod -n ns p"}},
	} {
		t.Run(test.name, func(t *testing.T) { test.check(t, checkPods(decode[[]corev1.Pod](t, test.input))) })
	}
}

func TestBindingFindings(t *testing.T) {
	unready := func(fields, reason, more string) string {
		return `[{` + fields + `, status: {conditions: [{type: Ready, status: "False", reason: ` + reason + `, message: why}]` + more + `}}]`
	}
	const (
		object    = `metadata: {name: b}`
		file      = `metadata: {name: b, annotations: {syncstate.dev/source: file}}`
		forbidden = `, unservedKinds: [{resource: pods.core, reason: MissingPermission}, {resource: jobs.batch, reason: MissingPermission}]`
	)
	for _, test := range []expectation{
		{"ready", `[{status: {conditions: [{type: Ready, status: "True"}]}}]`, []string{"ok 1 of 1 binding", "!PROBLEM"}},
		{"kind not installed", unready(object, "KindNotServed", ""), []string{"advice", "!PROBLEM"}},
		{"object", unready(object, "FieldNotInSchema", ""), []string{"not Ready (FieldNotInSchema): why", "kubectl edit syncstatebinding b"}},
		{"file", unready(file, "FieldNotInSchema", ""), []string{"config file", "!kubectl edit"}},
		{"aggregated server down", unready(object, "DiscoveryStale", ""), []string{"kubectl get apiservices"}},
		{
			"read-only without permission", unready(object+`, spec: {state: {type: auto}}`, "MissingPermission", forbidden),
			[]string{"--verb=get,list,watch --resource=pods,jobs.batch", "!patch"},
		},
		{
			"writable without permission", unready(object+`, spec: {state: {type: status}}`, "MissingPermission", forbidden),
			[]string{"--verb=patch --resource=pods/status,jobs.batch/status"},
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			test.check(t, checkReadiness(decode[[]configv1alpha1.SyncStateBinding](t, test.input)))
		})
	}
}

func TestCoverageFindings(t *testing.T) {
	served := decode[[]*kinds.Kind](t, `
- {gvr: {resource: configmaps}, kind: ConfigMap, watchable: true}
- {gvr: {resource: pods}, kind: Pod, watchable: true, hasStatusSubresource: true}
- {gvr: {resource: deployments, group: apps}, kind: Deployment, watchable: true, hasStatusSubresource: true}
- {gvr: {resource: toys, group: example.com}, kind: Toy, watchable: true, hasStatusSubresource: true}
- {gvr: {resource: notes, group: example.com}, kind: Note, watchable: true}
`)
	for _, test := range []expectation{
		{"nothing bound", "", []string{"PROBLEM no kind is bound", "bind --all"}},
		{
			"some bound", "pods.core",
			[]string{"project kubernetes: deployments.apps fix", "not in the catalog: toys.example.com fix", "!configmaps", "!notes", "!PROBLEM"},
		},
		{"all bound", "pods.core deployments.apps toys.example.com", []string{"served for 3 kinds", "!advice"}},
	} {
		t.Run(test.name, func(t *testing.T) { test.check(t, coverage(served, sets.New(strings.Fields(test.input)...))) })
	}
}

func TestOnlyAProblemFailsTheCommand(t *testing.T) {
	for l, want := range map[level]string{
		levelAdvice: "Found 0 problems.", levelSkipped: "Found 0 problems, and skipped 1 check.", levelProblem: "Found 1 problem.",
	} {
		t.Run(string(l), func(t *testing.T) {
			var out strings.Builder
			r := &report{out: &out}
			r.section("Server", []finding{{level: l}})
			_, failed := errors.AsType[*cli.ExitError](r.finish())
			if failed != (l == levelProblem) || !strings.HasSuffix(out.String(), want+"\n") {
				t.Errorf("failed is %t after %q, want the summary %q", failed, out.String(), want)
			}
		})
	}
}
