//go:build linux

package operators

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// fetched is what the outer process has got for an operator. It reaches the inner one through the environment.
type fetched struct {
	// Prefixes have programs in their bin.
	Prefixes []string
	CRDs     []string
	Releases []string
}

func (o *operator) fetchedVariable() string {
	return "SYNCSTATE_OPERATOR_" + strings.ToUpper(strings.ReplaceAll(o.project, "-", "_"))
}

func (o *operator) loadFetched() error {
	return json.Unmarshal([]byte(os.Getenv(o.fetchedVariable())), &o.fetched)
}

func fetchAll(ctx context.Context, root string) error {
	for _, o := range chosen {
		if err := o.fetch(ctx, filepath.Join(root, "hack", "operators")); err != nil {
			return fmt.Errorf("getting %s: %w", o.project, err)
		}
		encoded, err := json.Marshal(o.fetched)
		if err != nil {
			return err
		}
		if err := os.Setenv(o.fetchedVariable(), string(encoded)); err != nil {
			return err
		}
	}
	return nil
}

func (o *operator) fetch(ctx context.Context, modules string) error {
	var builds [][]string
	if o.module != "" {
		builds = append(builds, []string{"go", o.module, o.tool})
	}
	if o.secondModule != "" {
		builds = append(builds, []string{"go", o.secondModule})
	}
	if len(o.conda) > 0 {
		builds = append(builds, append([]string{"conda"}, o.conda...))
	}
	for _, args := range builds {
		prefix, err := output(ctx, modules, filepath.Join(modules, "build.sh"), args...)
		if err != nil {
			return err
		}
		o.fetched.Prefixes = append(o.fetched.Prefixes, prefix)
	}
	// Outside any module, a download changes no go.sum.
	dir := os.TempDir()
	if o.module != "" {
		dir = filepath.Join(modules, o.module)
	}
	for _, files := range o.crds {
		if err := o.fetched.addCRDs(ctx, dir, files); err != nil {
			return err
		}
	}
	return nil
}

var majorVersionSuffix = regexp.MustCompile(`/v\d+$`)

func (f *fetched) addCRDs(ctx context.Context, dir string, files moduleFiles) error {
	printed, err := output(ctx, dir, "go", "mod", "download", "-json", files.module)
	if err != nil {
		return err
	}
	var module struct{ Path, Version, Dir string }
	if err := json.Unmarshal([]byte(printed), &module); err != nil {
		return err
	}
	found, err := filepath.Glob(filepath.Join(module.Dir, files.pattern))
	if err != nil || len(found) == 0 {
		return fmt.Errorf("%s %s has no file %s: correct the pattern", module.Path, module.Version, files.pattern)
	}
	f.CRDs = append(f.CRDs, found...)
	release := path.Base(majorVersionSuffix.ReplaceAllString(module.Path, "")) + " " + strings.TrimPrefix(module.Version, "v")
	if !slices.Contains(f.Releases, release) {
		f.Releases = append(f.Releases, release)
	}
	return nil
}

func (f *fetched) find(binary string) (string, error) {
	for _, prefix := range f.Prefixes {
		if file, err := exec.LookPath(filepath.Join(prefix, "bin", binary)); err == nil {
			return file, nil
		}
	}
	return "", fmt.Errorf("there is no bin/%s in %v: make it a tool of the operator's module, or add its package of conda-forge", binary, f.Prefixes)
}

func output(ctx context.Context, dir, name string, args ...string) (string, error) {
	command := exec.CommandContext(ctx, name, args...)
	command.Dir, command.Stderr = dir, os.Stderr
	printed, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w: %s", command, err, printed)
	}
	return strings.TrimSpace(string(printed)), nil
}
