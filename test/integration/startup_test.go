package integration

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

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
