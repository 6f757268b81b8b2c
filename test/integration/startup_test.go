package integration

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"golang.org/x/sync/errgroup"
	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/hack/cluster"
)

func TestBadConfigStopsStartUpWithEveryFault(t *testing.T) {
	file := filepath.Join(t.TempDir(), "config.yaml")
	check(t, os.WriteFile(file, []byte(`syncConfigs:
- id: toys
  resource: {group: example.com, kind: Toy, nmespace: demo}
  state: {type: status, verbosity: phase, statusConfig: {generationPath: .a}}
- id: toys
storageDefinitions: [{password: `+secret+`}]
`), 0o600))
	output := shell(t, "apiserver --config %s --binding-check-interval 0", file).ends(t, 1,
		file+":3: syncConfigs[0].resource.nmespace", "did you mean namespace", file+":4: syncConfigs[0].state.statusConfig.generationPath",
		"phasePath: Required", file+":5: syncConfigs[1].id", "--binding-check-interval is 0s")
	check(t, lacks(output, secret))

	shell(t, "apiserver --config artifacts/example/config.yaml --check-config").ends(t, 0, "toys: Toy.example.com", "status.syncStatus.phase")
	shell(t, "apiserver --config examples/readiness-gate/binding.yaml --catalog flux,kubernetes --check-config").ends(t, 0,
		"pods-lb: Pod", "helmreleases.helm.toolkit.fluxcd.io: HelmRelease", "deployments.apps: Deployment")
	shell(t, "apiserver --config nowhere.yaml").ends(t, 1, "cannot read the config file", "nowhere.yaml")
	shell(t, "apiserver --version").ends(t, 0, "syncstate-apiserver version ")
	shell(t, "env -u KUBERNETES_SERVICE_HOST apiserver").ends(t, 1, "--kubeconfig")
}

func TestLogsCanBeJSON(t *testing.T) {
	serve(t, setup{})
	replica := must(plane.StartReplica(t.Context(), cluster.ReplicaOptions{Args: []string{"--logging-format=json"}}))(t)
	replica.Kill()
	for line := range strings.Lines(replica.Log()) {
		// In a build with the race detector, k8s.io/apiserver logs this before any flag is read.
		if strings.HasSuffix(line, "Data race detection enabled\n") {
			continue
		}
		if entry := decode[struct{ Msg string }](t, line); entry.Msg == "" {
			t.Errorf("no message in %s", line)
		}
	}
	check(t, holds(replica.Log(), `"msg":"Starting"`))
}

func TestAStartingReplicaAsksTheFrontProxyToComeBack(t *testing.T) {
	d := serve(t, setup{proxied: true})
	// The front proxy's CA comes from an informer on its ConfigMap.
	released := make(chan struct{})
	release := sync.OnceFunc(func() { close(released) })
	defer release()
	d.proxy.intercept(t, func(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, "/kube-system/configmaps") },
		func(w http.ResponseWriter, r *http.Request, forward http.Handler) {
			<-released
			forward.ServeHTTP(w, r)
		})
	options := d.options
	options.Address = must(cluster.FreeAddress())(t)
	var starting errgroup.Group
	starting.Go(func() error {
		replica, err := plane.StartReplica(t.Context(), options)
		if replica != nil {
			t.Cleanup(replica.Kill)
		}
		return err
	})
	frontProxy := withCertificate(direct(t, d.replicas[0], rest.AnonymousClientConfig(plane.Admin)), plane.FrontProxy)
	frontProxy.Host = "https://" + options.Address.String()

	eventually(t, func() error {
		_, err := tryCall(t.Context(), frontProxy, http.MethodGet, apiPath, "", "")
		return err
	})
	answer := call(t, frontProxy, http.MethodGet, apiPath, "", "", claimsToBeAdmin...)
	release()
	check(t, starting.Wait())
	check(t, answer.is(http.StatusServiceUnavailable, "is starting"))
	check(t, same(answer.header.Get("Retry-After"), "1"))
	check(t, call(t, frontProxy, http.MethodGet, apiPath, "", "", claimsToBeAdmin...).is(http.StatusOK))
}

func TestAReplicaTimesOnlyTheChangesThatItHasSeen(t *testing.T) {
	k := newKind(t, kind{})
	ns := newNamespace(t)
	before := k.create(t, ns, "before")
	replica := serve(t, setup{}).replicas[0]
	k.bind(t, observedState)
	get(t, k.collection(ns)).list(t)

	before.markSynced(t)
	k.create(t, ns, "after").markSynced(t)
	before.changeSpec(t)
	check(t, before.write(t, "status: {phase: Error, observedGeneration: 2}").is(http.StatusOK))
	// A consistent list waits until the cache has every change.
	get(t, k.collection(ns)).list(t)
	for _, outcome := range []string{"synced", "failed"} {
		if got := metric(t, replica, fmt.Sprintf(`syncstate_sync_duration_seconds_count{outcome=%q,resource=%q}`, outcome, k.resource())); got != 1 {
			t.Errorf("%v changes have the outcome %s, want 1", got, outcome)
		}
	}
}
