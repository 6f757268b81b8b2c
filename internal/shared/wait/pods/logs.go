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
	"github.com/syncstate/syncstate/internal/shared/wait/tree"
)

const (
	maxLogLineBytes = 400
	maxLogBytes     = 1 << 20
	logTimeout      = 10 * time.Second
)

// addLogs adds the last lines of the run that explains a container's node.
func (e *Explanation) addLogs(node *tree.Node, namespace string, p *pod, c *container) {
	crashed := node.ExitCode != nil
	if e.inspector.options.LogLines == 0 || !crashed && c.state.Running == nil {
		return
	}
	if e.logRequests == maxLogRequests {
		e.Note(fmt.Sprintf("only the logs of %d containers are shown", maxLogRequests))
		return
	}
	e.logRequests++
	// For a container that is not running, the kubelet serves the log of its last run as the current one.
	options := corev1.PodLogOptions{Container: c.name, Previous: crashed && c.state.Running != nil}
	lines, err := e.inspector.readLog(e.ctx, namespace, p.id.name, options)
	if len(lines) == 0 && crashed && !apierrors.IsForbidden(err) {
		// It may have restarted, or crashed again, since its status was written.
		options.Previous = !options.Previous
		if others, _ := e.inspector.readLog(e.ctx, namespace, p.id.name, options); len(others) > 0 {
			lines, err = others, nil
		}
	}
	switch {
	case apierrors.IsForbidden(err):
		e.Note("you may not get pods/log in namespace " + namespace)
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
	options.TailLines, options.LimitBytes = new(int64(i.options.LogLines)), new(int64(maxLogBytes))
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
	return lastLines(log, i.options.LogLines), nil
}

func lastLines(log string, count int) []string {
	var lines []string
	// A private key spans lines.
	for line := range strings.Lines(text.Mask(log)) {
		line = strings.TrimRight(line, " \t\r\n")
		if line != "" {
			lines = append(lines, inertLine(strings.ReplaceAll(line, "\t", "    "), maxLogLineBytes))
		}
	}
	return lines[max(len(lines)-count, 0):]
}
