package cli

import (
	"context"
	"errors"

	"github.com/syncstate/syncstate/pkg/client"
)

// BoundObject connects, and resolves arguments that must name one object of a kind that the server has bound.
func (e *Env) BoundObject(ctx context.Context, args []string, reporter string) (client.Target, error) {
	if err := e.Connect(); err != nil {
		return client.Target{}, err
	}
	bound, err := e.BoundResources(ctx)
	if errors.Is(err, client.ErrNotInstalled) {
		return client.Target{}, errors.New("reporting a state needs the server, and " + Explain(err))
	}
	if err != nil {
		return client.Target{}, err
	}
	selectors, err := e.ArgumentSelectors(args, reporter)
	switch {
	case err != nil:
		return client.Target{}, err
	case len(selectors) != 1 || selectors[0].Name == "":
		return client.Target{}, errors.New("name one object, as in toy/robot")
	case !bound.Has(selectors[0].Resource):
		return client.Target{}, NotBoundError{Resource: selectors[0].Resource}
	}
	return selectors[0].Target(), nil
}
