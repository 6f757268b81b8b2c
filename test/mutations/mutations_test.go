package mutations

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const wait = "internal/shared/wait/"

var mutations = []struct{ name, file, right, wrong string }{
	{"a first 401 or 403 is believed", wait + "follow/follow.go", `l.doubt == "" || l.doubt == earlier`, `true || l.doubt == earlier`},
	{"a starting kube-apiserver is believed", wait + "read/reader.go", "follow.Readiness(r.raw)", "func(context.Context) error { return nil }"},
	{"a list may go unanswered", wait + "follow/follow.go", "= 15 * time.Second,", "= time.Hour,"},
	{"a watch proves a success", wait + "decide/decision.go", "answered && settled && !m.round.disturbed", "answered && settled"},
	{"a watch proves a failure", wait + "decide/decision.go", "o.firstLook == outcome && ", ""},
	{"a watch proves that pods are up", "pkg/gate/driver.go", "d.inspectors[p.cluster].Refresh()", ""},
	{"a ready container need not stay up", wait + "pods/pod.go", "(stableFor, decide.DefaultStableFor)", "(stableFor, 0*decide.DefaultStableFor)"},
	{"the kinds are listed once", "pkg/gate/driver.go", "if err := reader.Refresh(ctx);", "if _, err := reader.Kinds(ctx);"},
	{"a manifest is only a list of names", wait + "read/compare.go", "len(c.result.Paths) > 0", "false"},
}

func TestTheSimulationFindsEachFault(t *testing.T) {
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range mutations {
		t.Run(m.name, func(t *testing.T) {
			original, changed, overlay := filepath.Join(root, m.file), filepath.Join(t.TempDir(), "changed.go"), filepath.Join(t.TempDir(), "overlay.json")
			source, err := os.ReadFile(original)
			if err != nil || strings.Count(string(source), m.right) != 1 {
				t.Fatalf("%s must have %q once (%v): update this mutation", m.file, m.right, err)
			}
			for file, content := range map[string]string{
				changed: strings.Replace(string(source), m.right, m.wrong, 1), overlay: fmt.Sprintf(`{"Replace": {%q: %q}}`, original, changed),
			} {
				if err := os.WriteFile(file, []byte(content), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			simulation := exec.CommandContext(t.Context(), "go", "test", "-overlay", overlay, "-run", "TestSimulation", "./pkg/gate", "-histories=3000")
			simulation.Dir = root
			// Only the oracle's words count, since a change that does not compile fails too.
			output, _ := simulation.CombinedOutput()
			finding := regexp.MustCompile(`history \d+, a wait for [^:]+: [^:]+: \w+`).Find(output)
			if finding == nil {
				t.Fatalf("the simulation has not found it:\n%s", output)
			}
			t.Logf("%s", finding)
		})
	}
}
