package projection

import (
	"strings"

	"github.com/tidwall/gjson"
)

// template is a detail in which "{path}" stands for a field's value.
type template []templatePart

// templatePart is plain text, followed by a value unless it is the last.
type templatePart struct {
	text  string
	value operand
}

// render gives "" if the template has paths and none of them has a value.
func (t template) render(s *scope) string {
	var detail strings.Builder
	found := len(t) == 1
	for _, part := range t {
		detail.WriteString(part.text)
		for i := range part.value {
			if text := textAt(part.value[i].start(s)); text != "" {
				detail.WriteString(text)
				found = true
				break
			}
		}
	}
	if !found {
		return ""
	}
	return strings.TrimSpace(detail.String())
}

// textAt follows a path to a scalar. In a list it takes the first entry that has one.
func textAt(value gjson.Result, path Path) string {
	switch {
	case value.IsArray():
		var text string
		value.ForEach(func(_, entry gjson.Result) bool {
			if !entry.IsArray() {
				text = textAt(entry, path)
			}
			return text == ""
		})
		return text
	case len(path) == 0:
		return scalarText(value)
	default:
		return textAt(fieldOf(value, path[0]), path[1:])
	}
}
