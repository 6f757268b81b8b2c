package projection

import (
	"slices"
	"strings"
	"testing"
)

func TestParsePath(t *testing.T) {
	for text, want := range map[string]Path{
		`a.b.c`:    {"a", "b", "c"},
		`a\.b.c`:   {"a.b", "c"},
		`a\\.b.c`:  {`a\`, "b", "c"},
		`a\a.b.c\`: {`a\a`, "b", `c\`},
		`\.a`:      {".a"},
		`a\\\.b`:   {`a\\`, "b"},
		`ä ö/x`:    {"ä ö/x"},
	} {
		if got, err := parsePath(text); err != nil || !slices.Equal(got, want) {
			t.Errorf("parsePath(%q) = %q, %v; want %q", text, got, err, want)
		}
	}
	for text, want := range map[string]string{
		"":                             "empty segment",
		"a..b":                         "empty segment",
		"a.":                           "empty segment",
		".a":                           "leading dot",
		"{.a}":                         "not JSONPath",
		"a[0].b":                       "list syntax",
		"a. b":                         "space",
		"\xff":                         "UTF-8",
		strings.Repeat("a", 513):       "longer than 512",
		strings.Repeat("a.", 16) + "a": "deeper than 16",
	} {
		if _, err := parsePath(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("parsePath(%.20q) gives %v, want %q", text, err, want)
		}
	}
}

func FuzzParsePath(f *testing.F) {
	for _, seed := range []string{`a.b.c`, `a\.b.c`, `a\\.b.c`, `a\a.b.c\`, `a\\\.b`, `..`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		path, err := parsePath(text)
		if err != nil {
			return
		}
		if slices.Contains(path, "") || len(path) == 0 || path.String() != text {
			t.Errorf("%q parses as %q, which is spelled %q", text, path, path)
		}
	})
}
