package pods

import (
	"regexp"
	"strings"

	"github.com/syncstate/syncstate/internal/shared/text"
)

// maxMessageBytes bounds one message of a status or an event.
const maxMessageBytes = 1024

var (
	// The kubelet names a pod as "name_namespace(uid)".
	podReference = regexp.MustCompile(`( in pod | pod=)\S+_\S+\([0-9a-f-]{36}\)`)
	// On its way up, an error of the container runtime is wrapped by each layer.
	runtimeWrapping = regexp.MustCompile(`rpc error: code = \w+ desc = |failed to (pull and unpack image|resolve reference) "[^"]*": |` +
		`failed to create (containerd|shim) task: |(OCI runtime|runc) create failed: |` +
		// CRI-O has layers of its own, and tries each image as an artifact too.
		`unable to pull image or OCI artifact: pull image err: |initializing source docker://\S+: |` +
		`copying system image from manifest list: |container create failed: |; artifact err: .*`)
)

func inertMessage(s string) string { return inertLine(strings.TrimSpace(s), maxMessageBytes) }

// inertLine cuts last, since half a credential would not be masked.
func inertLine(s string, limit int) string {
	s = text.Inert(s)
	if len(s) <= limit {
		return s
	}
	return text.Truncate(s, limit) + "..."
}

// tidyKubeletMessage drops what the lines above have said already, and what says nothing.
func tidyKubeletMessage(message string) string {
	return runtimeWrapping.ReplaceAllString(podReference.ReplaceAllString(message, ""), "")
}
