package projection

import "strings"

// pattern is text in which "*" stands for any text. It holds the parts between the stars.
type pattern []string

func newPattern(text string) pattern { return strings.Split(text, "*") }

func (p pattern) matches(text string) bool {
	if len(p) == 1 {
		return text == p[0]
	}
	rest, ok := strings.CutPrefix(text, p[0])
	for _, part := range p[1 : len(p)-1] {
		if ok {
			_, rest, ok = strings.Cut(rest, part)
		}
	}
	return ok && strings.HasSuffix(rest, p[len(p)-1])
}

// wordPatterns match without regard to case.
type wordPatterns []pattern

func newWordPatterns(texts []string) wordPatterns {
	var patterns wordPatterns
	for _, text := range texts {
		patterns = append(patterns, newPattern(strings.ToLower(text)))
	}
	return patterns
}

func (w wordPatterns) matches(text string) bool {
	if len(w) == 0 {
		return false
	}
	text = strings.ToLower(text)
	for _, p := range w {
		if p.matches(text) {
			return true
		}
	}
	return false
}
