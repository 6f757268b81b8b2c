package install

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/syncstate/syncstate/hack/cluster"
)

// step is what a run of the action has left behind.
type step struct {
	code                       int
	log, summary, output, path string
	// dir is the job's working directory.
	dir string
}

var expression = regexp.MustCompile(`^\$\{\{ (?:inputs\.([\w-]+)|github\.action_ref) }}$`)

// runAction runs action.yml as a runner would, for a workflow that uses it at a ref.
func runAction(t *testing.T, kubeconfig, ref string, with map[string]string) step {
	t.Helper()
	var action struct {
		Inputs map[string]struct{ Default string }
		Runs   struct {
			Steps []struct {
				Run string
				Env map[string]string
			}
		}
	}
	check(t, yaml.Unmarshal([]byte(readFile(t, "action.yml")), &action))
	if len(action.Runs.Steps) != 1 || strings.Contains(action.Runs.Steps[0].Run, "${{") {
		t.Fatalf("the steps are %+v, want one whose script holds no expression", action.Runs.Steps)
	}
	result, runner := step{dir: t.TempDir()}, t.TempDir()
	writeFile(t, result.dir, "my app.yaml", "{apiVersion: v1, kind: Namespace, metadata: {name: default}}")
	command := exec.CommandContext(t.Context(), "bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", action.Runs.Steps[0].Run)
	command.Dir, command.Env = result.dir, []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + runner, "KUBECONFIG=" + kubeconfig, "GITHUB_ACTION_PATH=" + root, "RUNNER_TEMP=" + runner,
		"RUNNER_OS=" + map[string]string{"linux": "Linux", "darwin": "macOS"}[runtime.GOOS],
		"RUNNER_ARCH=" + map[string]string{"amd64": "X64", "arm64": "ARM64"}[runtime.GOARCH],
	}
	for name, value := range action.Runs.Steps[0].Env {
		input := expression.FindStringSubmatch(value)[1]
		if value = with[input]; input == "" {
			value = ref
		} else if value == "" {
			value = action.Inputs[input].Default
		}
		command.Env = append(command.Env, name+"="+value)
	}
	files := map[string]*string{"GITHUB_STEP_SUMMARY": &result.summary, "GITHUB_OUTPUT": &result.output, "GITHUB_PATH": &result.path}
	for name := range files {
		command.Env = append(command.Env, name+"="+writeFile(t, runner, name, ""))
	}
	log, err := command.CombinedOutput()
	if command.ProcessState == nil {
		t.Fatal(err)
	}
	result.code, result.log = command.ProcessState.ExitCode(), string(log)
	for name, into := range files {
		content, err := os.ReadFile(filepath.Join(runner, name))
		check(t, err)
		*into = string(content)
	}
	return result
}

// testCI runs the action and the guide's GitLab job, with the release in dist served on loopback.
func testCI(t *testing.T, dist, version string) {
	plane, err := cluster.Start(t.Context(), t.TempDir())
	check(t, err)
	t.Cleanup(plane.Stop)
	// With no node, its pod never starts.
	_, err = plane.Kubectl(t.Context(), "", "create", "deployment", "web", "--image=web", "--namespace=default")
	check(t, err)

	name := fmt.Sprintf("syncstate_%s_%s_%s.tar.gz", version, runtime.GOOS, runtime.GOARCH)
	archive, err := os.ReadFile(filepath.Join(dist, name))
	check(t, err)
	routes := http.NewServeMux()
	for _, prefix := range []string{"/" + version + "/", "/altered/" + version + "/"} {
		routes.Handle(prefix, http.StripPrefix(prefix, http.FileServer(http.Dir(dist))))
	}
	routes.HandleFunc("/altered/"+version+"/"+name, func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(append(archive, 0)) })
	releases := httptest.NewServer(routes)
	defer releases.Close()

	const synced, injection = "-f my app.yaml\r\n\n  --strict\n", "$(touch hacked); `touch hacked`\"; touch hacked #"
	for _, test := range []struct {
		name string
		with map[string]string
		// wantSummary is empty if the plugin must not have been installed.
		wantCode             int
		wantLog, wantSummary string
	}{
		{name: "synced", wantLog: "synced", wantSummary: "synced"},
		{name: "a pinned checksum", with: map[string]string{"sha256": fmt.Sprintf("%X", sha256.Sum256(archive))}, wantSummary: "synced"},
		{
			name: "a timeout", with: map[string]string{"args": "deployment/web\n-n default\n--timeout=0"},
			wantCode: 3, wantLog: "deployment/web", wantSummary: "web",
		},
		{name: "a wrong flag", with: map[string]string{"args": "--nope"}, wantCode: 1, wantLog: "--nope", wantSummary: "exit code 1"},
		{name: "arguments stay text", with: map[string]string{"args": "-f " + injection}, wantCode: 1, wantLog: "$(touch hacked)", wantSummary: "\n"},
		{name: "the version stays text", with: map[string]string{"version": injection}, wantCode: 1, wantLog: "set the input version"},
		{name: "no arguments", with: map[string]string{"args": " \n"}, wantCode: 1, wantLog: "say what to wait for"},
		{name: "no such release", with: map[string]string{"version": "v9.9.9"}, wantCode: 1, wantLog: "cannot download"},
		{name: "an altered archive", with: map[string]string{"download-url": releases.URL + "/altered"}, wantCode: 1, wantLog: "checksum"},
		{name: "another checksum", with: map[string]string{"sha256": strings.Repeat("0", 64)}, wantCode: 1, wantLog: "checksum"},
	} {
		t.Run(test.name, func(t *testing.T) {
			with := map[string]string{"args": synced, "download-url": releases.URL}
			maps.Copy(with, test.with)
			got := runAction(t, plane.Kubeconfig, version, with)
			if got.code != test.wantCode || !strings.Contains(got.log, test.wantLog) || !strings.Contains(got.summary, test.wantSummary) {
				t.Errorf("got %+v, want the code %d, a log with %q and a summary with %q", got, test.wantCode, test.wantLog, test.wantSummary)
			}
			_, err := os.Stat(filepath.Join(strings.TrimSpace(got.path), "kubectl-syncstate"))
			if installed := test.wantSummary != ""; (err == nil) != installed || installed && got.output != fmt.Sprintf("exit-code=%d\n", got.code) {
				t.Errorf("got %+v and %v, want the plugin on PATH and the exit code as an output: %t", got, err, installed)
			}
			if _, err := os.Stat(filepath.Join(got.dir, "hacked")); err == nil {
				t.Error("an input has run as a command")
			}
		})
	}

	t.Run("the guide's GitLab job", func(t *testing.T) {
		var jobs map[string]struct {
			Script    []string
			Artifacts struct{ Reports struct{ JUnit string } }
		}
		check(t, yaml.Unmarshal([]byte(codeBlock(t, "docs/guides/run-in-ci.md", "# .gitlab-ci.yml")), &jobs))
		dir := t.TempDir()
		writeFile(t, dir, "app.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: app, namespace: default}}")
		script := strings.ReplaceAll(strings.Join(jobs["deploy"].Script, "\n"), "linux_amd64", runtime.GOOS+"_"+runtime.GOARCH)
		command := exec.CommandContext(t.Context(), "sh", "-ec", script)
		command.Dir, command.Env = dir, []string{
			"PATH=" + plane.Assets + ":" + os.Getenv("PATH"), "HOME=" + dir, "KUBECONFIG=" + plane.Kubeconfig,
			"SYNCSTATE_VERSION=" + version, "SYNCSTATE_RELEASES=" + releases.URL,
		}
		if log, err := command.CombinedOutput(); err != nil {
			t.Fatalf("%v:\n%s", err, log)
		}
		if report, err := os.ReadFile(filepath.Join(dir, jobs["deploy"].Artifacts.Reports.JUnit)); !strings.Contains(string(report), "<testcase") {
			t.Errorf("the report is %q and %v, want a test case", report, err)
		}
	})
}
