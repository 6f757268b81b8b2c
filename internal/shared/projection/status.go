package projection

import (
	"fmt"

	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/util/validation/field"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// statusFields is the state type "status": plain fields under .status. A nil leaf is not bound.
type statusFields struct {
	lastSynced, phase, detail, observed *leaf
	revision, observedRevision          *leaf
	bound                               []*leaf
	verbosity                           v1alpha1.Verbosity
}

// leaf is one bound field.
type leaf struct {
	Use
	// viewField is the field of a SyncState's status that shows it.
	viewField string
	where     string
	// index is the leaf's place in statusFields.bound and in storedForm.values.
	index int
}

func newStatusFields(config *configv1alpha1.StatusConfig, verbosity v1alpha1.Verbosity, path *field.Path) (*statusFields, field.ErrorList) {
	if config == nil {
		return nil, field.ErrorList{field.Required(path,
			"type status needs the paths of its fields, such as generationPath: syncStatus.lastSyncedGeneration")}
	}
	s := &statusFields{verbosity: verbosity}
	var errs field.ErrorList
	bind := func(setting, text, viewField string, holds Content) *leaf {
		l, err := s.bind(path.Child(setting), text, verbosity)
		if err != nil {
			errs = append(errs, err)
			return nil
		}
		l.Setting, l.Holds, l.viewField = "statusConfig."+setting, holds, viewField
		return l
	}

	s.lastSynced = bind("generationPath", config.GenerationPath, FieldLastSynced, HoldsGeneration)
	if carriesPhase(verbosity) {
		s.phase = bind("phasePath", config.PhasePath, FieldPhase, HoldsText)
	}
	if carriesDetail(verbosity) {
		s.detail = bind("detailPath", config.DetailPath, FieldDetail, HoldsText)
	}
	if config.ObservedGenerationPath != "" {
		s.observed = bind("observedGenerationPath", config.ObservedGenerationPath, FieldObserved, HoldsGeneration)
	}
	if config.RevisionPath != "" {
		s.revision = bind("revisionPath", config.RevisionPath, FieldRevision, HoldsText)
	}
	if config.ObservedRevisionPath != "" {
		s.observedRevision = bind("observedRevisionPath", config.ObservedRevisionPath, FieldObservedRevision, HoldsText)
	}
	if s.phase != nil {
		for _, phase := range v1alpha1.Phases() {
			s.phase.Values = append(s.phase.Values, string(phase))
		}
	}
	return s, errs
}

func (s *statusFields) bind(setting *field.Path, text string, verbosity v1alpha1.Verbosity) (*leaf, *field.Error) {
	if text == "" {
		return nil, field.Required(setting, fmt.Sprintf("verbosity %s needs this path: set it to a field under .status", verbosity))
	}
	relative, err := parsePath(text)
	if err != nil {
		return nil, field.Invalid(setting, text, err.Error())
	}
	path := append(Path{"status"}, relative...)
	for _, other := range s.bound {
		switch {
		case path.hasPrefix(other.Path) && len(path) == len(other.Path):
			return nil, field.Invalid(setting, text, "collides with "+other.Setting+": give each its own field")
		case path.hasPrefix(other.Path), other.Path.hasPrefix(path):
			return nil, field.Invalid(setting, text, "nests with "+other.Setting+": a bound field holds one value, so neither can contain the other")
		}
	}
	l := &leaf{Use: Use{Path: path}, where: path.String(), index: len(s.bound)}
	s.bound = append(s.bound, l)
	return l, nil
}

func (s *statusFields) uses() []Use {
	uses := make([]Use, len(s.bound))
	for i, l := range s.bound {
		uses[i] = l.Use
	}
	return uses
}

func (s *statusFields) read(t *Target) reading {
	r := reading{generationBound: true, stored: storedForm{values: make([]storedValue, len(s.bound))}}
	find := func(l *leaf) gjson.Result {
		value, depth := t.follow(l.Path)
		r.stored.values[l.index] = storeValue(value, depth)
		if depth == len(l.Path) {
			return value
		}
		if value.Type != gjson.Null {
			r.addMalformed(l.where + " leads through something that is not an object")
		}
		return gjson.Result{}
	}

	r.lastSynced = r.generation(find(s.lastSynced), s.lastSynced.where)
	r.pendingSinceSpec = isBelow(r.lastSynced, t.metadata.generation)
	if s.observed != nil {
		r.observed = r.generation(find(s.observed), s.observed.where)
	}
	if s.phase != nil {
		r.readPhase(find(s.phase), s.phase.where)
		r.phaseKeys = s.phase.Path.managedKeys()
	}
	if s.detail != nil {
		r.detail = r.text(find(s.detail), s.detail.where)
	}
	if s.revision != nil {
		r.revision = r.boundRevision(find(s.revision), s.revision.where)
	}
	if s.observedRevision != nil {
		r.observedRevision = r.boundRevision(find(s.observedRevision), s.observedRevision.where)
	}
	return r
}
