package read

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/util/json"
	"k8s.io/client-go/util/jsonpath"

	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/projection"
	"github.com/syncstate/syncstate/internal/shared/views"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Until is what `kubectl wait --for` takes: a condition, a JSONPath or the object's creation. It takes the place of every rule.
type Until struct {
	text string
	// condition and path are both empty for the creation. An empty value asks for any.
	condition, path, value string
}

var jsonPathPattern = regexp.MustCompile(`^(?:\{\.?(.+)\}|\.?((?:[^=]|==|!=|<=|>=)+))(?:=(.+))?$`)

// ParseUntil takes "create", "condition=NAME[=STATUS]" or "jsonpath={PATH}[=VALUE]".
func ParseUntil(text string) (*Until, error) {
	u := &Until{text: text}
	switch form, rest, _ := strings.Cut(text, "="); {
	case strings.EqualFold(text, "create"):
	case strings.EqualFold(form, "condition") && rest != "":
		u.condition, u.value, _ = strings.Cut(rest, "=")
		u.value = cmp.Or(u.value, "True")
	case form == "jsonpath" && jsonPathPattern.MatchString(rest):
		parts := jsonPathPattern.FindStringSubmatch(rest)
		u.path, u.value = "{."+parts[1]+parts[2]+"}", strings.Trim(parts[3], `'"`)
		if err := jsonpath.New("").Parse(u.path); err != nil {
			return nil, fmt.Errorf("the JSONPath %s is invalid: %w", u.path, err)
		}
	default:
		return nil, fmt.Errorf("%q must be sync, delete, create, condition=NAME[=STATUS] or jsonpath={PATH}[=VALUE]", text)
	}
	return u, nil
}

// IsCreation reports whether existing is enough.
func (u *Until) IsCreation() bool { return u.condition+u.path == "" }

// isSuccess reports whether a final failure rules out what is waited for.
func (u *Until) isSuccess() bool {
	return strings.EqualFold(u.value, "True") && slices.Contains([]string{"complete", "ready", "available", "succeeded"}, strings.ToLower(u.condition))
}

// tie gives every object a success, which then counts as far as something ties the status to the spec.
var tie = sync.OnceValue(func() *binding.Source {
	return binding.FromObject(&configv1alpha1.SyncStateBinding{Spec: configv1alpha1.SyncStateBindingSpec{
		Resource: configv1alpha1.ResourceSelector{Group: "example.com", Kind: "Any"},
		State: configv1alpha1.State{Type: configv1alpha1.StateTypeRules, RulesConfig: &configv1alpha1.RulesConfig{
			Generation: &configv1alpha1.GenerationRule{From: configv1alpha1.GenerationFromField, Optional: true},
			Synced:     []configv1alpha1.Test{{Check: configv1alpha1.Check{Field: "metadata.uid", Present: new(true)}}},
		}},
	}})
})

// judge replaces the built-in rule's view of a target, unless that tells of a final failure and what is waited for is not there.
func (u *Until) judge(builtIn *v1alpha1.SyncState, tied projection.Kind, target []byte) (*v1alpha1.SyncState, error) {
	met, observed, err := u.find(target)
	if err != nil {
		return nil, err
	}
	state := builtIn.DeepCopy()
	switch {
	case !met && views.Stalled(builtIn) && u.isSuccess():
	case !met:
		views.Override(state, v1alpha1.ReasonProgressing, u.text+" does not hold")
	case observed.Exists() && observed.Int() < state.Generation:
		views.Override(state, v1alpha1.ReasonGenerationBehind, fmt.Sprintf("%s holds for generation %d", u.text, observed.Int()))
	case observed.Exists(), u.condition == "" && !strings.HasPrefix(u.path, "{.status"), views.HasSynced(builtIn, 0), views.Stalled(builtIn):
		views.Override(state, v1alpha1.ReasonSynced, u.text+" holds")
	default:
		record, err := tied.Project(target)
		if err != nil {
			return nil, err
		}
		state = new(tied.View(record))
		state.Status.Detail = u.text + " holds"
	}
	return state, nil
}

// find also returns the generation that a condition names.
func (u *Until) find(target []byte) (met bool, observed gjson.Result, err error) {
	for _, condition := range gjson.GetBytes(target, "status.conditions").Array() {
		if u.condition != "" && strings.EqualFold(condition.Get("type").Str, u.condition) {
			return strings.EqualFold(condition.Get("status").Str, u.value), condition.Get("observedGeneration"), nil
		}
	}
	if u.path == "" {
		return u.IsCreation(), observed, nil
	}
	var object map[string]any
	path := jsonpath.New("").AllowMissingKeys(true)
	if err := errors.Join(json.Unmarshal(target, &object), path.Parse(u.path)); err != nil {
		return false, observed, err
	}
	// An index beyond a list's end is an error, and the list may yet grow.
	results, _ := path.FindResults(object)
	if len(results) != 1 || len(results[0]) == 0 {
		return false, observed, nil
	}
	for _, result := range results[0] {
		var value bytes.Buffer
		fmt.Fprint(&value, result.Interface())
		if u.value != "" && strings.TrimSpace(value.String()) != u.value {
			return false, observed, nil
		}
	}
	return true, observed, nil
}
