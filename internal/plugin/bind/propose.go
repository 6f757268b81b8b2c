package bind

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/syncstate/syncstate/internal/binding"
	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/projection"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

const noGenerationNote = "The kind reports no generation, so with trustPhase a Synced can be about an older spec."

// propose returns the first state type that the schema allows, or nil, and notes for the reader.
func propose(kindSchema binding.Schema) (*configv1alpha1.State, []string) {
	status, _ := kindSchema.Field("status")
	if state := proposePaths(status, nil); state != nil {
		return state, []string{"The status has a lastSyncedGeneration, so it is bound by paths."}
	}
	hasGeneration := declared(status, "observedGeneration") != ""
	var notes []string

	if conditions, _ := status.Field("conditions"); conditions.Type() == "array" {
		types, _ := conditions.Items().Field("type")
		if allowed := allowedOf(types, "Ready", "Available", "Succeeded", "Complete"); len(allowed) > 0 && declared(conditions.Items(), "status") != "" {
			state := &configv1alpha1.State{Type: configv1alpha1.StateTypeConditions, ConditionsConfig: &configv1alpha1.ConditionsConfig{Type: allowed[0]}}
			if state.TrustPhase = !hasGeneration && declared(conditions.Items(), "observedGeneration") == ""; state.TrustPhase {
				notes = append(notes, noGenerationNote)
			}
			return state, append(notes, "Change conditionsConfig.type if the kind's controller does not set "+allowed[0]+".")
		}
	}

	phaseField := declared(status, "phase", "state")
	phase, _ := status.Field(phaseField)
	if phase.Type() != "string" {
		return nil, nil
	}
	value := "self.?status.?" + phaseField + `.orValue("")`
	config := &configv1alpha1.CELConfig{Phase: fmt.Sprintf("%[1]s == \"\" ? \"\"\n: %[1]s in %[2]s ? \"Finished\"\n: %[1]s in %[3]s ? \"Error\"\n: \"Progressing\"", value,
		celList(allowedOf(phase, "Finished", "Ready", "Succeeded", "Synced", "Healthy", "Active", "Bound", "Completed")),
		celList(allowedOf(phase, "Error", "Failed", "Degraded")))}
	if hasGeneration {
		config.ObservedGeneration = "self.?status.?observedGeneration"
	} else {
		notes = append(notes, noGenerationNote)
	}
	if message := declared(status, "message", "detail", "reason"); message != "" {
		config.Detail = "self.?status.?" + message
	}
	return &configv1alpha1.State{Type: configv1alpha1.StateTypeCEL, CELConfig: config, TrustPhase: !hasGeneration},
		append(notes, "Adjust the lists to the values that the kind's controller writes to status."+phaseField+".")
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
		if _, problem := object.Check([]projection.Use{{Path: projection.Path{name}, Holds: holds, Values: values}}); name == "" || problem != nil {
			return ""
		}
		return append(slices.Clone(at), name).String()
	}
	config := &configv1alpha1.StatusConfig{GenerationPath: path(projection.HoldsGeneration, nil, "lastSyncedGeneration")}
	if config.GenerationPath == "" {
		return nil
	}
	state := &configv1alpha1.State{Type: configv1alpha1.StateTypeStatus, Verbosity: configv1alpha1.VerbosityGeneration, StatusConfig: config}
	if config.PhasePath = path(projection.HoldsText, cli.PhaseNames(), "phase"); config.PhasePath != "" {
		state.Verbosity = configv1alpha1.VerbosityPhase
		config.ObservedGenerationPath = path(projection.HoldsGeneration, nil, "observedGeneration")
		if config.DetailPath = path(projection.HoldsText, nil, "detail", "message"); config.DetailPath != "" {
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

func allowedOf(field binding.Schema, values ...string) []string {
	excluded := field.Excluded(values)
	return slices.DeleteFunc(values, func(value string) bool { return slices.Contains(excluded, value) })
}

func celList(values []string) string {
	for i, value := range values {
		values[i] = strconv.Quote(value)
	}
	return "[" + strings.Join(values, ", ") + "]"
}
