package diagnosis

import (
	"regexp"
	"strings"

	"github.com/syncstate/syncstate/internal/text"
)

// maxMessageBytes bounds one message of a status or an event.
const maxMessageBytes = 1024

var (
	colorSequence = regexp.MustCompile("\x1b\\[[0-9;]*m")
	// Runners obey "##[", "##vso[" and "##teamcity[" anywhere in a line.
	inlineCommand = regexp.MustCompile(`#(#[A-Za-z]*)\[`)
	// The kubelet names a pod as "name_namespace(uid)".
	podReference = regexp.MustCompile(`( in pod | pod=)\S+_\S+\([0-9a-f-]{36}\)`)
	// On its way up, an error of the container runtime is wrapped by each layer.
	runtimeWrapping = regexp.MustCompile(`rpc error: code = \w+ desc = |failed to (pull and unpack image|resolve reference) "[^"]*": |` +
		`failed to create (containerd|shim) task: |(OCI runtime|runc) create failed: `)
)

// Inert returns anybody's text as one line that neither a terminal nor a CI runner acts on. Colors are dropped, other
// control characters become U+FFFD, and a space breaks up whatever a runner would take for a command.
func Inert(s string) string {
	s = text.Printable(colorSequence.ReplaceAllString(s, ""))
	s = inlineCommand.ReplaceAllString(s, "#$1 [")
	// GitHub obeys "::" at the start of a line, after any spaces.
	if rest := strings.TrimLeft(s, " "); strings.HasPrefix(rest, "::") {
		return s[:len(s)-len(rest)] + ": " + rest[1:]
	}
	return s
}

func inertMessage(s string) string { return Inert(shorten(strings.TrimSpace(s), maxMessageBytes)) }

func shorten(s string, limit int) string {
	if len(s) <= limit {
		return s
	}
	return text.Truncate(s, limit) + "..."
}

// tidyKubeletMessage drops what the lines above have said already, and what says nothing.
func tidyKubeletMessage(message string) string {
	return runtimeWrapping.ReplaceAllString(podReference.ReplaceAllString(message, ""), "")
}
