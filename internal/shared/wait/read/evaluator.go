package read

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/kinds"
	"github.com/syncstate/syncstate/internal/shared/projection"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// evaluator runs the rules for one kind and reporter: the bindings of the caller's, or else the built-in one.
type evaluator struct {
	stream *Stream
	// kind is in the version that the caller's rule was written for.
	kind     kinds.Kind
	bindings []*binding.Source
	// builtIn is nil for a reporter.
	builtIn      *projection.Kind
	metadataOnly bool
}

func (s *Stream) newEvaluator() *evaluator {
	e := &evaluator{stream: s, kind: *s.Kind}
	_, reporter := v1alpha1.SplitReporter(s.Resource)
	e.bindings = slices.DeleteFunc(slices.Clone(s.reader.options.Bindings), func(source *binding.Source) bool {
		return source.Spec.Reporter != reporter || !source.SelectsKind(s.Kind.CatalogKind())
	})
	if own := binding.Select(e.bindings, s.Kind.CatalogKind(), s.Namespace); len(own) > 0 {
		e.kind.GVR.Version = cmp.Or(own[0].Spec.Resource.Version, e.kind.GVR.Version)
	}
	if reporter == "" {
		e.builtIn = new(binding.ViewKind(&e.kind, nil))
	}
	// A Table without objects would leave out a Secret's annotations too, but also its uid and its deletion, which a view needs.
	until := s.reader.options.Until
	e.metadataOnly = (isSecret(s.Kind) || len(e.bindings) == 0 && e.builtIn.MetadataOnly()) && !s.compares() && (until == nil || until.IsCreation())
	return e
}

func isSecret(kind *kinds.Kind) bool { return kind.Resource() == "secrets.core" }

// evaluate returns a target's view, or nil if the reporter has no binding for it.
func (e *evaluator) evaluate(target []byte) (*v1alpha1.SyncState, error) {
	kind := e.builtIn
	if len(e.bindings) > 0 {
		metadata, labels := gjson.GetBytes(target, "metadata"), map[string]string{}
		for name, value := range metadata.Get("labels").Map() {
			labels[name] = value.Str
		}
		if own := binding.Select(e.bindings, e.kind.CatalogKind(), metadata.Get("namespace").Str); len(own) > 0 && own[0].Selects(labels) {
			kind = new(binding.ViewKind(&e.kind, own[0]))
		}
	}
	if kind == nil {
		return nil, nil
	}
	record, err := kind.Project(target)
	if err != nil {
		return nil, fmt.Errorf("cannot evaluate %s: %w", kind.Resource, err)
	}
	if e.stream.awaitsServer != nil {
		record = record.Unreadable()
	}
	state := new(kind.View(record))
	if until := e.stream.reader.options.Until; until != nil {
		return until.judge(state, binding.ViewKind(&e.kind, tie()), target)
	}
	return state, nil
}
