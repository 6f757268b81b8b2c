// Package text handles strings that come from users and their objects.
package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Truncate cuts s to at most limit bytes, on a character boundary.
func Truncate(s string, limit int) string {
	if len(s) <= limit {
		return s
	}
	for limit > 0 && !utf8.RuneStart(s[limit]) {
		limit--
	}
	return s[:limit]
}

// Storable replaces with U+FFFD what kubectl cannot print as YAML: it converts from JSON, where these
// characters stand unescaped, with a YAML parser that refuses them.
func Storable(s string) string {
	return strings.Map(func(r rune) rune {
		if r >= 0x7f && r <= 0x9f || r == 0xfffe || r == 0xffff {
			return utf8.RuneError
		}
		return r
	}, s)
}

// Printable makes s safe for a terminal: line breaks and tabs become spaces, and other control
// characters, including those that reorder text, become U+FFFD.
func Printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return ' '
		}
		return replaceControl(r)
	}, s)
}

// PrintableLines is Printable for text that is laid out already: it keeps newlines and tabs.
func PrintableLines(s string) string {
	return strings.Map(func(r rune) rune {
		if r == '\n' || r == '\t' {
			return r
		}
		return replaceControl(r)
	}, s)
}

func replaceControl(r rune) rune {
	if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
		return utf8.RuneError
	}
	return r
}

// FirstLine returns the first line of s as Inert does, cut to about limit bytes for a table cell.
func FirstLine(s string, limit int) string {
	s = strings.TrimSpace(maskColored(s))
	line, _, _ := strings.Cut(s, "\n")
	line = Truncate(line, limit)
	if len(line) < len(s) {
		return strings.TrimSpace(InertName(line)) + "..."
	}
	return InertName(line)
}

// Nearest returns the candidate that is the fewest edits from word, ignoring case. Of equally near
// ones it returns the longest, which has the most in common with it; of none, "".
func Nearest(word string, candidates []string) string {
	nearest, least := "", -1
	for _, candidate := range candidates {
		if d := distance(strings.ToLower(word), strings.ToLower(candidate)); least < 0 || d < least || d == least && len(candidate) > len(nearest) {
			nearest, least = candidate, d
		}
	}
	return nearest
}

// distance is the Levenshtein distance, in bytes.
func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}

// IsSlip reports whether one word differs from another by so little that it was probably meant.
func IsSlip(word, other string) bool {
	const minLength, lettersPerEdit = 3, 3
	shorter := min(len(word), len(other))
	return word != other && shorter >= minLength && distance(word, other) <= min(shorter/lettersPerEdit, 2)
}
