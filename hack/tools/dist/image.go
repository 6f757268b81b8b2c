package main

import (
	"bytes"
	"errors"
	"io"
	"log"
	"os"
	"path/filepath"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/layout"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

// writeImage writes an OCI archive that holds one index, with an image for each Linux platform.
func (r *release) writeImage() error {
	var images []mutate.IndexAddendum
	for _, p := range r.platforms {
		if p.os != "linux" {
			continue
		}
		image, err := r.imageFor(p)
		if err != nil {
			return err
		}
		descriptor := v1.Descriptor{Platform: &v1.Platform{OS: p.os, Architecture: p.arch}}
		images = append(images, mutate.IndexAddendum{Add: image, Descriptor: descriptor})
	}
	if len(images) == 0 {
		log.Println("There is no Linux platform, so no image is built.")
		return nil
	}

	dir := filepath.Join(r.work, "oci")
	path, err := layout.Write(dir, empty.Index)
	if err != nil {
		return err
	}
	err = path.AppendIndex(mutate.AppendManifests(empty.Index, images...), layout.WithAnnotations(map[string]string{
		"org.opencontainers.image.ref.name": r.version,
		// containerd and Docker import the image under this name.
		"io.containerd.image.name": r.imageRepository + ":" + r.version,
	}))
	if err != nil {
		return err
	}
	archive, err := os.Create(filepath.Join(r.out, "syncstate_"+r.version+"_image.tar"))
	if err != nil {
		return err
	}
	return errors.Join(writeTar(archive, os.DirFS(dir)), archive.Close())
}

// imageFor builds what hack/Containerfile describes.
func (r *release) imageFor(p platform) (v1.Image, error) {
	dir, err := os.MkdirTemp(r.work, "layer-")
	if err != nil {
		return nil, err
	}
	if err := errors.Join(copyInto(dir, filepath.Join(r.contentDir(p), "apiserver")), copyInto(dir, "LICENSE")); err != nil {
		return nil, err
	}
	var content bytes.Buffer
	if err := writeTar(&content, os.DirFS(dir)); err != nil {
		return nil, err
	}
	open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(content.Bytes())), nil }
	layer, err := tarball.LayerFromOpener(open, tarball.WithMediaType(types.OCILayer), tarball.WithCompressedCaching)
	if err != nil {
		return nil, err
	}
	base := mutate.ConfigMediaType(mutate.MediaType(empty.Image, types.OCIManifestSchema1), types.OCIConfigJSON)
	image, err := mutate.ConfigFile(base, &v1.ConfigFile{
		OS: p.os, Architecture: p.arch, RootFS: v1.RootFS{Type: "layers"},
		Config: v1.Config{
			User: "65532:65532", Entrypoint: []string{"/apiserver"}, ExposedPorts: map[string]struct{}{"10250/tcp": {}},
			Labels: map[string]string{"org.opencontainers.image.version": r.version, "org.opencontainers.image.licenses": "Apache-2.0"},
		},
	})
	if err != nil {
		return nil, err
	}
	return mutate.AppendLayers(image, layer)
}
