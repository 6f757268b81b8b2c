package install

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/yaml"
)

// The tests on a real node run the release's chart and image.
func TestTheFilesOfAReleaseFitTogether(t *testing.T) {
	const version, image = "0a1b2c3", "example.com/syncstate"
	tool, dist := filepath.Join(t.TempDir(), "dist"), filepath.Join(t.TempDir(), "dist")
	mustRun(t, "go", "-C", "hack/tools", "build", "-o", tool, "./dist")
	const ldflags = "-s -w -X github.com/syncstate/syncstate/internal/shared/version.stamped=" + version
	mustRun(t, tool, "-out", dist, "-version", version, "-ldflags", ldflags,
		"-image-repository", image, "-download-url", "https://example.com/download", runtime.GOOS+"/"+runtime.GOARCH)
	inDist := func(script string) string { return mustRun(t, "sh", "-ec", `cd "$0"; `+script, dist) }

	t.Run("the krew manifest leads to the plugin", func(t *testing.T) {
		var plugin struct {
			Spec struct {
				Version   string
				Platforms []struct {
					URI, SHA256, Bin string
					Files            []struct{ From string }
				}
			}
		}
		check(t, yaml.Unmarshal([]byte(inDist("cat syncstate.yaml")), &plugin))
		if want := "v0.0.0-g" + version; plugin.Spec.Version != want {
			t.Errorf("the version is %s, want %s", plugin.Spec.Version, want)
		}
		platform := plugin.Spec.Platforms[0]
		archive := strings.TrimPrefix(platform.URI, "https://example.com/download/")
		if line := platform.SHA256 + "  " + archive; !strings.Contains(inDist("sha256sum --check --quiet SHA256SUMS; cat SHA256SUMS"), line) {
			t.Errorf("SHA256SUMS lacks %q", line)
		}
		if listing := inDist("tar -tvzf " + archive); regexp.MustCompile(`(?m)^[^d-]`).MatchString(strings.TrimSpace(listing)) {
			t.Errorf("krew takes only files and directories, and the archive holds:\n%s", listing)
		}
		unpacked := t.TempDir()
		inDist(fmt.Sprintf("tar -xzf %s -C %q", archive, unpacked))
		for _, file := range platform.Files {
			inDist(fmt.Sprintf("cp %q/%s %[1]q", unpacked, file.From))
		}
		if got := mustRun(t, filepath.Join(unpacked, platform.Bin), "--version"); !strings.Contains(got, version) {
			t.Errorf("the plugin says %q, want the version %s", got, version)
		}
	})

	t.Run("CI systems install the plugin and wait", func(t *testing.T) { testCI(t, dist, version) })

	t.Run("install.yaml is the kustomization with workloads", func(t *testing.T) {
		got, err := os.ReadFile(filepath.Join(dist, "install.yaml"))
		check(t, err)
		want := kustomize(t, fmt.Sprintf("images: [{name: syncstate, newName: %s, newTag: %q}]", image, version), "workloads")
		if diff := cmp.Diff(want, string(got)); diff != "" {
			t.Errorf("-kustomization +install.yaml:\n%s", diff)
		}
	})

	t.Run("the chart names the release's image", func(t *testing.T) {
		rendered := inDist("helm template syncstate syncstate-0.0.0-g" + version + ".tgz --kube-version 1.34.0")
		if want := image + ":" + version; !strings.Contains(rendered, want) {
			t.Errorf("the chart lacks the image %s", want)
		}
	})
}
