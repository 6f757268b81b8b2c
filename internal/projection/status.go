package projection

import (
	"fmt"

	"k8s.io/apimachinery/pkg/util/validation/field"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// statusSource is the state type "status": plain fields under .status. A nil leaf is not bound.
type statusSource struct {
	lastSynced, phase, detail, observed *leaf
	bound                               []*leaf
}

// leaf is one bound field.
type leaf struct {
	Use
	// viewField is the field of a SyncState's status that shows it.
	viewField string
	where     string
}

func newStatusSource(config *configv1alpha1.StatusConfig, verbosity v1alpha1.Verbosity, path *field.Path) (*statusSource, field.ErrorList) {
	if config == nil {
		return nil, field.ErrorList{field.Required(path, "type status needs the paths of its fields, such as generationPath: syncStatus.lastSyncedGeneration")}
	}
	s := &statusSource{}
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

	s.lastSynced = bind("generationPath", config.GenerationPath, "lastSyncedGeneration", HoldsGeneration)
	if carriesPhase(verbosity) {
		s.phase = bind("phasePath", config.PhasePath, "phase", HoldsText)
	}
	if carriesDetail(verbosity) {
		s.detail = bind("detailPath", config.DetailPath, "detail", HoldsText)
	}
	if config.ObservedGenerationPath != "" {
		s.observed = bind("observedGenerationPath", config.ObservedGenerationPath, "observedGeneration", HoldsGeneration)
	}
	if s.phase != nil {
		for _, phase := range v1alpha1.Phases() {
			s.phase.Values = append(s.phase.Values, string(phase))
		}
	}
	return s, errs
}

func (s *statusSource) bind(setting *field.Path, text string, verbosity v1alpha1.Verbosity) (*leaf, *field.Error) {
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
	l := &leaf{Use: Use{Path: path}, where: path.String()}
	s.bound = append(s.bound, l)
	return l, nil
}

func (s *statusSource) uses() []Use {
	uses := make([]Use, len(s.bound))
	for i, l := range s.bound {
		uses[i] = l.Use
	}
	return uses
}

func (s *statusSource) read(t *target) reading {
	r := reading{generationBound: true}
	find := func(l *leaf) any {
		value, ok := l.Path[1:].lookup(t.Status)
		if !ok {
			r.faults = append(r.faults, l.where+" leads through something that is not an object")
		}
		return value
	}

	value := find(s.lastSynced)
	r.lastSynced = r.generation(value, s.lastSynced.where)
	_, r.stored.lastSyncedIsText = value.(string)
	if s.observed != nil {
		value := find(s.observed)
		r.observed = r.generation(value, s.observed.where)
		_, r.stored.observedIsText = value.(string)
	}
	if s.phase != nil {
		r.readPhase(find(s.phase), s.phase.where)
	}
	if s.detail != nil {
		value := find(s.detail)
		r.detail = r.text(value, s.detail.where)
		_, r.stored.hasDetail = value.(string)
		r.stored.detailIsMalformed = value != nil && !r.stored.hasDetail
	}
	return r
}
