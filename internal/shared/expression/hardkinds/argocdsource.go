package hardkinds

// appSource stays untyped, so that the fields of later releases are compared too.
type appSource = map[string]any

// Sources are where an Application comes from.
type Sources struct {
	Single appSource   `json:"source"`
	List   []appSource `json:"sources"`
}

// all returns the sources that count: the list wins over the single one.
func (s Sources) all() []appSource {
	if len(s.List) > 0 || len(withoutDefaults(s.Single)) == 0 {
		return s.List
	}
	return []appSource{s.Single}
}

// withoutDefaults drops the empty fields, some of which Argo CD leaves out of its copy and some of which it adds. Helm's values
// are the user's own, where false is not the same as absent.
func withoutDefaults(fields appSource) appSource {
	kept := appSource{}
	for name, value := range fields {
		if name != "valuesObject" {
			value = withinObjects(value, withoutDefaults)
		}
		if !isEmpty(value) {
			kept[name] = value
		}
	}
	return kept
}

func withoutNulls(fields appSource) appSource {
	kept := appSource{}
	for name, value := range fields {
		if value != nil {
			kept[name] = withinObjects(value, withoutNulls)
		}
	}
	return kept
}

// withinObjects applies a change to a value that is an object, or to the objects of one that is a list.
func withinObjects(value any, change func(appSource) appSource) any {
	switch value := value.(type) {
	case appSource:
		return change(value)
	case []any:
		changed := make([]any, len(value))
		for i := range value {
			changed[i] = withinObjects(value[i], change)
		}
		return changed
	}
	return value
}

func isEmpty(value any) bool {
	switch value := value.(type) {
	case appSource:
		return len(value) == 0
	case []any:
		return len(value) == 0
	}
	return value == nil || value == "" || value == false
}
