package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"time"
)

// completionScript is what kubectl runs to complete the plugin's arguments. A link would do, but krew refuses an archive with one.
const completionScript = `#!/bin/sh
exec kubectl syncstate __complete "$@"
`

// archiveName is also the name of the one directory in the platform's archive.
func (r *release) archiveName(p platform) string {
	return fmt.Sprintf("syncstate_%s_%s_%s", r.version, p.os, p.arch)
}

func (r *release) archiveFile(p platform) string {
	if p.os == "windows" {
		return r.archiveName(p) + ".zip"
	}
	return r.archiveName(p) + ".tar.gz"
}

// contentDir holds what goes into the platform's archive.
func (r *release) contentDir(p platform) string {
	return filepath.Join(r.work, p.os+"-"+p.arch, r.archiveName(p))
}

func (r *release) writeArchives() error {
	for _, p := range r.platforms {
		log.Println("Building", r.archiveFile(p))
		if err := r.gather(p); err != nil {
			return err
		}
		var archive bytes.Buffer
		var err error
		files := os.DirFS(filepath.Dir(r.contentDir(p)))
		if p.os == "windows" {
			writer := zip.NewWriter(&archive)
			err = errors.Join(writer.AddFS(files), writer.Close())
		} else {
			writer := gzip.NewWriter(&archive)
			err = errors.Join(writeTar(writer, files), writer.Close())
		}
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(r.out, r.archiveFile(p)), archive.Bytes(), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// gather builds the programs, of which Windows gets only the plugin, and puts the manual and the manifests beside them.
func (r *release) gather(p platform) error {
	dir, programs := r.contentDir(p), "./cmd/..."
	if p.os == "windows" {
		programs = "./cmd/kubectl-syncstate"
	}
	env := []string{"CGO_ENABLED=0", "GOOS=" + p.os, "GOARCH=" + p.arch}
	if err := run(env, "go", "build", "-trimpath", "-ldflags", r.ldflags, "-o", dir+"/", programs); err != nil {
		return err
	}
	if p.os != "windows" {
		if err := os.WriteFile(filepath.Join(dir, "kubectl_complete-syncstate"), []byte(completionScript), 0o755); err != nil {
			return err
		}
	}
	return errors.Join(
		copyInto(dir, "LICENSE"),
		copyInto(dir, "README.md"),
		copyInto(dir, "CHANGELOG.md"),
		copyInto(dir, "CONTRIBUTING.md"),
		os.CopyFS(filepath.Join(dir, "examples"), os.DirFS("examples")),
		os.CopyFS(filepath.Join(dir, "artifacts"), os.DirFS("artifacts")),
		os.CopyFS(filepath.Join(dir, "docs"), os.DirFS("docs")),
	)
}

func copyInto(dir, file string) error {
	content, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	info, err := os.Stat(file)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, filepath.Base(file)), content, info.Mode())
}

// writeTar differs from tar.Writer.AddFS in leaving out the builder's user, umask and clock, so that the image's digest
// depends on the content alone and its user can run the server.
func writeTar(to io.Writer, files fs.FS) error {
	writer := tar.NewWriter(to)
	err := fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == "." {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		header := &tar.Header{Name: path, Mode: 0o644, ModTime: time.Unix(0, 0)}
		if info.Mode()&0o100 != 0 {
			header.Mode = 0o755
		}
		if entry.IsDir() {
			header.Typeflag, header.Name = tar.TypeDir, path+"/"
			return writer.WriteHeader(header)
		}
		content, err := fs.ReadFile(files, path)
		if err != nil {
			return err
		}
		header.Size = int64(len(content))
		if err := writer.WriteHeader(header); err != nil {
			return err
		}
		_, err = writer.Write(content)
		return err
	})
	return errors.Join(err, writer.Close())
}
