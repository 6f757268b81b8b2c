package binding

import (
	"context"

	"github.com/syncstate/syncstate/internal/shared/kinds"
)

// Coverage is the kinds that a source selects in a cluster, whatever other sources there are.
type Coverage struct {
	Source *Source
	Kinds  []*kinds.Kind
	// Undiscovered, if set, says why the source may select kinds that discovery does not show.
	Undiscovered *Problem
}

// Cover finds the kinds of each source exactly as a server would, so that a role can be written for them.
func Cover(ctx context.Context, sources []*Source, d *kinds.Set, client *SchemaClient) ([]Coverage, error) {
	expansions := expand(sources, d)
	schemas, err := client.Get(ctx, neededSchemas(expansions))
	if err != nil {
		return nil, err
	}
	coverages := make([]Coverage, len(expansions))
	for i, e := range expansions {
		e.dropKindsWithoutStatus(schemas)
		coverages[i] = Coverage{Source: e.source, Undiscovered: e.undiscovered}
		for _, c := range e.claims {
			coverages[i].Kinds = append(coverages[i].Kinds, c.kind)
		}
	}
	return coverages, nil
}
