package pods

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/syncstate/syncstate/internal/shared/text"
)

const (
	logLines        = 10
	maxLogLineBytes = 400
	maxLogBytes     = 256 << 10
	logTimeout      = 10 * time.Second
)

// addLogs adds the last lines of the run that explains a container's node.
func (e *explanation) addLogs(ctx context.Context, node *Node, namespace string, p *pod, c *container) {
	crashed := node.ExitCode != nil
	if !crashed && c.state.Running == nil {
		return
	}
	if e.logRequests == maxLogRequests {
		e.note(fmt.Sprintf("only the logs of %d containers are shown", maxLogRequests))
		return
	}
	e.logRequests++
	// For a container that is not running, the kubelet serves the log of its last run as the current one.
	options := corev1.PodLogOptions{Container: c.name, Previous: crashed && c.state.Running != nil}
	lines, err := e.inspector.readLog(ctx, namespace, p.id.name, options)
	if len(lines) == 0 && crashed && !apierrors.IsForbidden(err) {
		// It may have restarted, or crashed again, since its status was written.
		options.Previous = !options.Previous
		if others, _ := e.inspector.readLog(ctx, namespace, p.id.name, options); len(others) > 0 {
			lines, err = others, nil
		}
	}
	switch {
	case apierrors.IsForbidden(err):
		e.note("you may not get pods/log in namespace " + namespace)
	case err != nil:
		node.Notes = append(node.Notes, inertMessage("cannot read its log: "+err.Error()))
	}
	node.Logs = lines
	// With terminationMessagePolicy FallbackToLogsOnError, the message is the log again.
	if len(lines) > 0 && strings.HasSuffix(node.Message, strings.TrimSpace(lines[len(lines)-1])) {
		node.Message = ""
	}
}

func (i *Inspector) readLog(ctx context.Context, namespace, pod string, options corev1.PodLogOptions) ([]string, error) {
	ctx, cancel := context.WithTimeout(ctx, logTimeout)
	defer cancel()
	options.TailLines, options.LimitBytes = new(int64(logLines)), new(int64(maxLogBytes))
	stream, err := i.client.CoreV1().Pods(namespace).GetLogs(pod, &options).Stream(ctx)
	if err != nil {
		return nil, err
	}
	defer stream.Close()
	data, err := io.ReadAll(io.LimitReader(stream, maxLogBytes))
	if err != nil {
		return nil, err
	}
	// The kubelet has sent its status code by the time it finds that the container or its log has been removed.
	log := string(data)
	if strings.HasPrefix(log, "unable to retrieve container logs for ") ||
		strings.HasPrefix(log, "failed to try resolving symlinks in path ") {
		return nil, errors.New("the kubelet has removed it")
	}
	return lastLines(log), nil
}

func lastLines(log string) []string {
	var lines []string
	for line := range strings.Lines(log) {
		line = strings.TrimRight(line, " \t\r\n")
		if line != "" {
			lines = append(lines, text.Inert(shorten(strings.ReplaceAll(line, "\t", "    "), maxLogLineBytes)))
		}
	}
	return lines[max(len(lines)-logLines, 0):]
}
