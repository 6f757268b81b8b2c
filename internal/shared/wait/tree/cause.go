package tree

import (
	"fmt"
	"strings"
)

// Cause is one reason why pods are not up. Its text is inert.
type Cause struct {
	// Key stays the same while the same thing is wrong with the same revision, in however many pods.
	Key string `json:"-"`
	// Object is a pod, or the workload that cannot create one, as in "pod/web-0".
	Object string `json:"object"`
	// Count is how many pods have this cause. Object is one of them.
	Count int `json:"count"`
	// Container is set if the cause is in one.
	Container string `json:"container,omitempty"`
	// Reason is Kubernetes' word for it, such as CrashLoopBackOff.
	Reason  string `json:"reason"`
	Message string `json:"message,omitempty"`
	// ExitCode is that of the container's last run, if it has crashed.
	ExitCode *int32 `json:"exitCode,omitempty"`
	Restarts int32  `json:"restarts,omitempty"`
	// Fatal is whether the cause ends a wait that fails fast.
	Fatal bool `json:"fatal"`

	// Role says what kind of container that is, as in "sidecar".
	Role string `json:"-"`
	// Broken is false for what may pass without anybody's help, such as a probe that fails.
	Broken bool `json:"-"`
	// Recovered is set for a crash that a tree shows although the container is running again.
	Recovered bool `json:"-"`
}

// String returns one line.
func (c Cause) String() string {
	subject := countedName(c.Object, c.Count)
	if c.Container != "" {
		subject += fmt.Sprintf(", %s %s", c.Role, c.Container)
	}
	return joinPresent(": ", subject, describeExit(c.Reason, c.ExitCode, c.Restarts), c.Message)
}

func countedName(name string, count int) string {
	if count <= 1 {
		return name
	}
	return fmt.Sprintf("%s and %d more", name, count-1)
}

func describeExit(reason string, exitCode *int32, restarts int32) string {
	parts := []string{reason}
	if exitCode != nil {
		parts = append(parts, fmt.Sprintf("exit code %d", *exitCode))
	}
	if restarts > 0 {
		parts = append(parts, Plural(int(restarts), "restart"))
	}
	return joinPresent(", ", parts...)
}

// Plural counts a noun, as in "3 pods" and "2 ingresses".
func Plural(count int, noun string) string {
	switch stem, endsInY := strings.CutSuffix(noun, "y"); {
	case count == 1:
		return "1 " + noun
	case strings.HasSuffix(noun, "s"):
		return fmt.Sprintf("%d %ses", count, noun)
	case endsInY && !strings.HasSuffix(stem, "a"):
		return fmt.Sprintf("%d %sies", count, stem)
	}
	return fmt.Sprintf("%d %ss", count, noun)
}

func joinPresent(separator string, parts ...string) string {
	var present []string
	for _, part := range parts {
		if part != "" {
			present = append(present, part)
		}
	}
	return strings.Join(present, separator)
}
