package text

import (
	"regexp"
	"strings"
)

var (
	colorSequence = regexp.MustCompile("\x1b\\[[0-9;]*m")
	// Runners obey "##[", "##vso[" and "##teamcity[" anywhere in a line.
	inlineCommand = regexp.MustCompile(`#(#[A-Za-z]*)\[`)
)

// Inert returns anybody's text as one line that neither a terminal nor a CI runner acts on. Credentials are masked, colors
// are dropped, other control characters become U+FFFD, and a space breaks up whatever a runner would take for a command.
func Inert(s string) string { return InertName(maskColored(s)) }

func maskColored(s string) string { return Mask(colorSequence.ReplaceAllString(s, "")) }

// InertName is Inert for a name, which holds no credential however it reads.
func InertName(s string) string {
	s = inlineCommand.ReplaceAllString(Printable(s), "#$1 [")
	// GitHub obeys "::" at the start of a line, after any spaces.
	if rest := strings.TrimLeft(s, " "); strings.HasPrefix(rest, "::") {
		return s[:len(s)-len(rest)] + ": " + rest[1:]
	}
	return s
}
