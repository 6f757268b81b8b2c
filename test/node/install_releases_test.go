//go:build linux

package node

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// previousRelease is the commit from which an upgrade must work.
const previousRelease = "55d7f2c"

// previousDir holds the source of previousRelease.
const previousDir = ".local/release-" + previousRelease

// prepareReleases fetches what the tests of installs need from outside the node: the previous release's source, and the
// modules of that and of the release tool.
func prepareReleases(ctx context.Context, root string) error {
	script := fmt.Sprintf(`mkdir -p %[1]s && git archive %[2]s | tar -x -C %[1]s &&
go -C %[1]s list -deps ./cmd/apiserver >/dev/null && go -C hack/tools list -deps ./dist >/dev/null`, previousDir, previousRelease)
	command := exec.CommandContext(ctx, "bash", "-o", "pipefail", "-c", script)
	command.Dir = root
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("preparing commit %s, which a shallow clone lacks until `git fetch --unshallow`: %w\n%s", previousRelease, err, output)
	}
	return nil
}

// loadPreviousRelease gives the node the previous release's image, and returns a kustomization of its manifests.
func loadPreviousRelease(t *testing.T) string {
	t.Helper()
	dir := filepath.Join(plane.Root, previousDir)
	shell(t, "go -C %s build -buildvcs=false -ldflags '-s -w' -o bin/ ./cmd/apiserver", dir).ends(t, 0)
	check(t, machine.LoadServerImage(t.Context(), "docker.io/library/syncstate:previous", filepath.Join(dir, "bin", "apiserver")))
	overlay := "resources: [artifacts/deploy]\nimages: [{name: syncstate, newTag: previous}]\n"
	check(t, os.WriteFile(filepath.Join(dir, "kustomization.yaml"), []byte(overlay), 0o600))
	return dir
}

// loadRelease builds a release as `make dist` does, gives the node its image, and returns the directory of its files.
func loadRelease(t *testing.T, version string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "dist")
	shell(t, `go -C hack/tools build -o ../../.local/tools/dist ./dist &&
.local/tools/dist -out %s -version %s -ldflags '-s -w' -image-repository localhost/release/syncstate "$(go env GOOS)/$(go env GOARCH)"`,
		dir, version).ends(t, 0)
	archive, err := os.Open(filepath.Join(dir, "syncstate_"+version+"_image.tar"))
	check(t, err)
	defer archive.Close()
	check(t, machine.LoadArchive(t.Context(), archive))
	return dir
}
