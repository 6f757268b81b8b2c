// Command dist builds the files of a release into dist/. It needs Go and helm, and no container engine.
// `make dist` runs it in the repository's root.
package main

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

// release says what to build.
type release struct {
	version, ldflags string
	// imageRepository and downloadURL are where the image and the other files will be published.
	imageRepository, downloadURL string
	platforms                    []platform
	// out receives the files, and work holds what they are made from.
	out, work string
}

type platform struct {
	os, arch string
}

func main() {
	log.SetFlags(0)
	var r release
	flag.StringVar(&r.version, "version", "", "The release's version, as in v1.2.3.")
	flag.StringVar(&r.ldflags, "ldflags", "", "Flags for Go's linker.")
	flag.StringVar(&r.imageRepository, "image-repository", "", "The repository that the chart and install.yaml name.")
	flag.StringVar(&r.downloadURL, "download-url", "", "The URL under which the krew manifest finds the archives.")
	flag.StringVar(&r.out, "out", "dist", "The directory for the files. It must not exist yet.")
	flag.Parse()
	for _, name := range flag.Args() {
		system, arch, found := strings.Cut(name, "/")
		if !found {
			log.Fatalf("the platform %q must be spelled as in linux/amd64", name)
		}
		r.platforms = append(r.platforms, platform{os: system, arch: arch})
	}
	if err := r.build(); err != nil {
		log.Fatal(err)
	}
}

var (
	validVersion    = regexp.MustCompile(`^\w[\w.-]{0,99}$`)
	semanticVersion = regexp.MustCompile(`^v?(\d+\.\d+\.\d+(-[0-9A-Za-z.-]+)?)$`)
)

// semanticVersion returns the version as Helm and krew require it. An untagged commit is a prerelease of 0.0.0.
func (r *release) semanticVersion() string {
	if match := semanticVersion.FindStringSubmatch(r.version); match != nil {
		return match[1]
	}
	return "0.0.0-g" + strings.NewReplacer("_", "-", ".", "-").Replace(r.version)
}

func (r *release) build() (err error) {
	if !validVersion.MatchString(r.version) {
		return fmt.Errorf("the version %q cannot be an image's tag: use letters, digits, dots and dashes, as in v1.2.3", r.version)
	}
	if len(r.platforms) == 0 {
		return errors.New("there is no platform to build for: name one, as in linux/amd64")
	}
	if _, err := exec.LookPath("helm"); err != nil {
		return fmt.Errorf("%w: it packages the chart, so install it, for example as conda-forge's kubernetes-helm", err)
	}
	if err := os.Mkdir(r.out, 0o755); err != nil {
		return err
	}
	if r.work, err = os.MkdirTemp("", "syncstate-dist-"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(r.work)) }()

	for _, step := range []func() error{
		r.writeChart, r.writeInstallManifest, r.writeArchives, r.writeKrewManifest, r.writeImage, r.writeChecksums,
	} {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

func (r *release) writeChecksums() error {
	entries, err := os.ReadDir(r.out)
	if err != nil {
		return err
	}
	var lines []byte
	for _, entry := range entries {
		sum, err := r.checksum(entry.Name())
		if err != nil {
			return err
		}
		lines = fmt.Appendf(lines, "%s  %s\n", sum, entry.Name())
	}
	return os.WriteFile(filepath.Join(r.out, "SHA256SUMS"), lines, 0o644)
}

func (r *release) checksum(name string) (string, error) {
	content, err := os.ReadFile(filepath.Join(r.out, name))
	return fmt.Sprintf("%x", sha256.Sum256(content)), err
}

func run(env []string, program string, args ...string) error {
	command := exec.Command(program, args...)
	command.Env, command.Stdout, command.Stderr = append(os.Environ(), env...), os.Stderr, os.Stderr
	if err := command.Run(); err != nil {
		return fmt.Errorf("%s %s: %w", program, args[0], err)
	}
	return nil
}
