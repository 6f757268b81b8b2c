//go:build linux

package node

import (
	"archive/tar"
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
)

const (
	// BusyboxImage is on the node. Its entry point is busybox, so a container's args are such as [sh, -c, "sleep 5"].
	BusyboxImage = "localhost/busybox:1"
	// UnpullableImage names a registry on a port of the node's private loopback where nothing listens.
	UnpullableImage = "localhost:5000/missing:1"

	pauseImage = "localhost/pause:1"
)

// Image is an image of one static program, which it has in its root directory under the same name.
type Image struct {
	// Name is spelled in full, as in "docker.io/library/syncstate:dev".
	Name    string
	Program string
	// Root is for a program that needs more files: the image then has what this folder holds instead.
	Root            string
	User            string
	Entrypoint, Env []string
}

func (i Image) layer() ([]byte, error) {
	if i.Root != "" {
		var archive bytes.Buffer
		writer := tar.NewWriter(&archive)
		err := errors.Join(writer.AddFS(os.DirFS(i.Root)), writer.Close())
		return archive.Bytes(), err
	}
	program, err := os.ReadFile(i.Program)
	if err != nil {
		return nil, err
	}
	return tarOf(map[string][]byte{filepath.Base(i.Program): program})
}

// LoadImage builds an image, with no daemon, and gives it to the node.
func (n *Node) LoadImage(ctx context.Context, image Image) error {
	layer, err := image.layer()
	if err != nil {
		return err
	}
	config, err := json.Marshal(map[string]any{
		"architecture": runtime.GOARCH, "os": "linux",
		"config": map[string]any{"User": image.User, "Entrypoint": image.Entrypoint, "Env": image.Env},
		"rootfs": map[string]any{"type": "layers", "diff_ids": []string{fmt.Sprintf("sha256:%x", sha256.Sum256(layer))}},
	})
	if err != nil {
		return err
	}
	manifest := fmt.Appendf(nil, `[{"Config": "config.json", "RepoTags": [%q], "Layers": ["layer.tar"]}]`, image.Name)
	archive, err := tarOf(map[string][]byte{"manifest.json": manifest, "config.json": config, "layer.tar": layer})
	if err != nil {
		return err
	}
	return n.LoadArchive(ctx, bytes.NewReader(archive))
}

// LoadArchive gives the node the images of a tar archive in OCI's layout or that of `docker save`, under their names there.
func (n *Node) LoadArchive(ctx context.Context, archive io.Reader) error {
	return n.ctr(ctx, archive, "images", "import", "-")
}

func tarOf(files map[string][]byte) ([]byte, error) {
	var archive bytes.Buffer
	writer := tar.NewWriter(&archive)
	for name, content := range files {
		if err := writer.WriteHeader(&tar.Header{Name: name, Mode: 0o755, Size: int64(len(content))}); err != nil {
			return nil, err
		}
		if _, err := writer.Write(content); err != nil {
			return nil, err
		}
	}
	err := writer.Close()
	return archive.Bytes(), err
}

// ctr runs containerd's client in the kubelet's namespace of containerd. The socket is in the node's private /run.
func (n *Node) ctr(ctx context.Context, stdin io.Reader, args ...string) error {
	args = append([]string{"--address=/run/containerd/containerd.sock", "--namespace=k8s.io"}, args...)
	command := exec.CommandContext(ctx, filepath.Join(n.runtime, "bin", "ctr"), args...)
	command.Stdin = stdin
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("ctr %v: %w: %s", args, err, output)
	}
	return nil
}
