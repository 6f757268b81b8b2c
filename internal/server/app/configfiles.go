package app

import (
	"errors"
	"fmt"

	"github.com/syncstate/syncstate/internal/shared/binding"
)

// loadConfigFiles returns the entries of the files in order, and every error in them. Empty names are skipped.
func loadConfigFiles(names []string) ([]*binding.Source, error) {
	var all []*binding.Source
	var errs []error
	fileOfID := map[string]string{}
	for _, name := range names {
		if name == "" {
			continue
		}
		sources, err := binding.LoadFile(name)
		errs = append(errs, err)
		for _, source := range sources {
			if earlier, taken := fileOfID[source.Name]; taken {
				errs = append(errs, fmt.Errorf("%s: the id %q is also in %s: give one of the two entries another id", name, source.Name, earlier))
			}
			fileOfID[source.Name] = name
		}
		all = append(all, sources...)
	}
	return all, errors.Join(errs...)
}
