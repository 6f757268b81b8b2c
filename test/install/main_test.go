// Package install tests what is shipped beside the programs: the chart, the Kustomize components, the alerts and the
// dashboard. It needs helm, prometheus and promtool on PATH.
package install

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/syncstate/syncstate/hack/cluster"
)

// root is the repository, and kubectlPath is the control plane's kubectl.
var root, kubectlPath string

func TestMain(m *testing.M) {
	if err := findPrograms(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(m.Run())
}

func findPrograms() (err error) {
	for program, source := range map[string]string{
		"helm": "conda-forge's kubernetes-helm", "prometheus": "Debian's prometheus", "promtool": "Debian's prometheus",
	} {
		if _, err := exec.LookPath(program); err != nil {
			return fmt.Errorf("%w: install it, for example as %s", err, source)
		}
	}
	if root, err = cluster.Root(); err != nil {
		return err
	}
	if _, err := run(context.Background(), "make", "build"); err != nil {
		return err
	}
	assets, err := run(context.Background(), filepath.Join(root, "hack", "controlplane.sh"))
	kubectlPath = filepath.Join(strings.TrimSpace(assets), "kubectl")
	return err
}

// run runs a program in the repository and returns its standard output.
func run(ctx context.Context, program string, args ...string) (string, error) {
	command := exec.CommandContext(ctx, program, args...)
	var stderr strings.Builder
	command.Dir, command.Stderr = root, &stderr
	// Rendering needs no cluster, and must not find the user's.
	command.Env = append(os.Environ(), "KUBECONFIG="+os.DevNull, "KUBERC=off")
	stdout, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w:\n%s%s", program, strings.Join(args, " "), err, stdout, stderr.String())
	}
	return string(stdout), nil
}

func mustRun(t *testing.T, program string, args ...string) string {
	t.Helper()
	output, err := run(t.Context(), program, args...)
	check(t, err)
	return output
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(root, path))
	check(t, err)
	return string(content)
}

func writeFile(t *testing.T, dir, name, content string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	check(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// manifests holds objects by "Kind/name".
type manifests map[string]*unstructured.Unstructured

func decode(t *testing.T, rendered string) manifests {
	t.Helper()
	objects, err := cluster.Decode(rendered)
	check(t, err)
	decoded := manifests{}
	for _, object := range objects {
		key := object.GetKind() + "/" + object.GetName()
		if decoded[key] != nil {
			t.Fatalf("%s is there twice, want once", key)
		}
		decoded[key] = object
	}
	return decoded
}

func objectAs[T any](t *testing.T, m manifests, key string) *T {
	t.Helper()
	if m[key] == nil {
		t.Fatalf("there is no %s", key)
	}
	var typed T
	check(t, runtime.DefaultUnstructuredConverter.FromUnstructured(m[key].Object, &typed))
	return &typed
}

// kustomize renders one overlay of artifacts/deploy, as a user would write it. Its head holds further fields.
func kustomize(t *testing.T, head string, components ...string) string {
	t.Helper()
	dir := copyArtifacts(t)
	writeFile(t, dir, "kustomization.yaml", head+"\nresources: [artifacts/deploy]\n"+componentsField(components))
	return mustRun(t, kubectlPath, "kustomize", dir)
}

// copyArtifacts returns a directory with a copy of artifacts, since Kustomize takes no absolute paths.
func copyArtifacts(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	check(t, os.CopyFS(filepath.Join(dir, "artifacts"), os.DirFS(filepath.Join(root, "artifacts"))))
	return dir
}

func componentsField(components []string) string {
	field := "components:\n"
	for _, component := range components {
		field += "- artifacts/components/" + component + "\n"
	}
	return field
}

func templateChart(t *testing.T, namespace, values string) (string, error) {
	t.Helper()
	return run(t.Context(), "helm", "template", "syncstate", "artifacts/chart", "--namespace", namespace, "--kube-version", "1.34.0",
		"--values", writeFile(t, t.TempDir(), "values.yaml", values))
}

func renderChart(t *testing.T, namespace, values string) string {
	t.Helper()
	rendered, err := templateChart(t, namespace, values)
	check(t, err)
	return rendered
}

// codeBlock returns the one fenced block of a page that starts with the text.
func codeBlock(t *testing.T, page, start string) string {
	t.Helper()
	for _, block := range strings.Split(readFile(t, page), "```") {
		if _, content, _ := strings.Cut(block, "\n"); strings.HasPrefix(content, start) {
			return content
		}
	}
	t.Fatalf("%s has no block that starts with %q", page, start)
	return ""
}
