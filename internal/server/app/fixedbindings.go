package app

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/catalog"
	"github.com/syncstate/syncstate/internal/shared/text"
)

// loadFixedBindings returns the bindings that are fixed at start-up, and every error in them. Those of the files come first,
// and replace a project's binding of the same name. Empty file names are skipped.
func loadFixedBindings(files, projects []string) ([]*binding.Source, error) {
	var all []*binding.Source
	var errs []error
	origins := map[string]string{}
	for _, file := range files {
		if file == "" {
			continue
		}
		sources, err := binding.LoadFile(file)
		errs = append(errs, err)
		for _, source := range sources {
			if earlier, taken := origins[source.Name]; taken {
				errs = append(errs, fmt.Errorf("%s: a binding named %q is also in %s: rename one of the two", file, source.Name, earlier))
			}
			origins[source.Name] = file
		}
		all = append(all, sources...)
	}
	for _, project := range projects {
		sources, err := readyMadeSources(strings.TrimSpace(project))
		errs = append(errs, err)
		for _, source := range sources {
			if _, taken := origins[source.Name]; !taken {
				all, origins[source.Name] = append(all, source), project
			}
		}
	}
	return all, errors.Join(errs...)
}

func readyMadeSources(name string) ([]*binding.Source, error) {
	projects := catalog.Projects()
	index := slices.IndexFunc(projects, func(project *catalog.Project) bool { return project.Name == name })
	if index < 0 {
		var names []string
		for _, project := range projects {
			names = append(names, project.Name)
		}
		return nil, fmt.Errorf("--catalog: %q is no project of the catalog: did you mean %s?", name, text.Nearest(name, names))
	}
	var sources []*binding.Source
	for _, object := range binding.ReadyMade(projects[index]) {
		source := binding.FromObject(&object)
		source.FromFile = true
		sources = append(sources, source)
	}
	if len(sources) == 0 {
		return nil, fmt.Errorf("--catalog: %s has no ready-made bindings: remove it, and bind its kinds with `kubectl syncstate bind --all`", name)
	}
	return sources, nil
}
