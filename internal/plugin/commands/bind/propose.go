package bind

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/catalog"
	"github.com/syncstate/syncstate/internal/shared/projection"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

const (
	noGenerationNote = "The kind reports no generation, so a success that nothing else ties to the latest spec reads Unknown."
	previewNote      = "This is a guess at what the fields mean: check it with `kubectl syncstate preview`."
)

var (
	errNoStatus            = errors.New("its schema declares no status, so there is no sync state to bind: add one to its CRD")
	errNoStatusSubresource = errors.New(`it has no status subresource to write to: add "subresources: {status: {}}" to its CRD`)
)

func proposeFromCatalog(entry *catalog.Entry) (*proposal, error) {
	if !entry.Reports() {
		return nil, errors.New("nothing reports on this kind, so it needs no binding: `kubectl syncstate wait` checks that its objects exist")
	}
	p := &proposal{state: configv1alpha1.State{Type: configv1alpha1.StateTypeAuto}}
	p.notes = []string{fmt.Sprintf("The catalog has a rule for this kind (%s). `kubectl syncstate rules KIND` shows it.", entry.Project)}
	if entry.Proof == catalog.ProofState {
		p.notes = append(p.notes, "The kind reports no generation, so a Synced can be about an older spec.")
	}
	for _, caveat := range slices.Concat(entry.Caveats, entry.Notes) {
		p.notes = append(p.notes, strings.Join(strings.Fields(caveat), " "))
	}
	return p, nil
}

// proposeOwnedCondition fits the state to the fields that the kind's conditions have, and runs the server's checks on it.
func (o *options) proposeOwnedCondition(kindSchema binding.Schema) (*proposal, error) {
	conditionType := o.ownCondition
	if len(validation.IsQualifiedName(conditionType)) > 0 {
		return nil, fmt.Errorf("%q is not the type of a condition: write one such as Registered or example.com/registered", conditionType)
	}
	p := &proposal{
		state: configv1alpha1.State{
			Type: configv1alpha1.StateTypeOwnedCondition, OwnedConditionConfig: &configv1alpha1.OwnedConditionConfig{Type: conditionType},
		},
		notes: []string{"The sync state is the condition " + conditionType + ". Check that no controller writes one of that type."},
	}
	p.state.TrustPhase = o.trustPhase
	entry := kindSchema.ConditionEntry()
	if _, kept := entry.Field("observedGeneration"); !kept && !o.trustPhase {
		return nil, errors.New("its conditions hold no observedGeneration, so a report cannot say which spec it is about: " +
			"add that field to the schema, or pass --trust-phase to let the phase alone count")
	}
	if _, kept := entry.Field("message"); !kept {
		p.state.Verbosity = configv1alpha1.VerbosityPhase
		p.notes = append(p.notes, "The kind's conditions have no message, so there is no detail.")
	}
	_, problem := kindSchema.CheckOwnedCondition(&configv1alpha1.SyncStateBindingSpec{State: p.state, ReadOnly: o.readOnly})
	if problem != nil {
		return nil, errors.New(problem.Message)
	}
	return p, nil
}

// proposePaths looks for lastSyncedGeneration, and takes what it can use from beside it.
func proposePaths(object binding.Schema, at projection.Path) *configv1alpha1.State {
	const maxDepth = 3
	if declared(object, "lastSyncedGeneration") == "" {
		for _, name := range object.Fields() {
			if child, _ := object.Field(name); len(at) < maxDepth && child.Type() == "object" {
				if state := proposePaths(child, append(slices.Clone(at), name)); state != nil {
					return state
				}
			}
		}
		return nil
	}
	path := func(holds projection.Content, values []string, names ...string) string {
		name := declared(object, names...)
		_, problem := object.Check([]projection.Use{{Path: projection.Path{name}, Holds: holds, Values: values}})
		if name == "" || problem != nil {
			return ""
		}
		return append(slices.Clone(at), name).String()
	}
	config := &configv1alpha1.StatusConfig{GenerationPath: path(projection.HoldsGeneration, nil, "lastSyncedGeneration")}
	if config.GenerationPath == "" {
		return nil
	}
	state := &configv1alpha1.State{Type: configv1alpha1.StateTypeStatus, Verbosity: configv1alpha1.VerbosityGeneration, StatusConfig: config}
	config.PhasePath = path(projection.HoldsText, cli.PhaseNames(), "phase")
	if config.PhasePath != "" {
		state.Verbosity = configv1alpha1.VerbosityPhase
		config.ObservedGenerationPath = path(projection.HoldsGeneration, nil, "observedGeneration")
		config.DetailPath = path(projection.HoldsText, nil, "detail", "message")
		if config.DetailPath != "" {
			state.Verbosity = configv1alpha1.VerbosityDetail
		}
	}
	return state
}

// declared returns the first of the names that the schema lists as a field, or "".
func declared(object binding.Schema, names ...string) string {
	fields := object.Fields()
	return cmp.Or(slices.DeleteFunc(names, func(name string) bool { return !slices.Contains(fields, name) })...)
}
