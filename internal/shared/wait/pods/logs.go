package pods

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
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

// containerLog says where the log of a container's node is.
type containerLog struct {
	namespace string
	pod       *pod
	container *container
}

// noteLog remembers that a container's node has a run whose last lines explain it.
func (e *Explanation) noteLog(node *tree.Node, namespace string, p *pod, c *container) {
	if e.inspector.options.LogLines > 0 && (node.ExitCode != nil || c.state.Running != nil) {
		e.logs[node] = containerLog{namespace: namespace, pod: p, container: c}
	}
}

// AddLogs gives the first containers at or beneath some nodes their last lines.
func (e *Explanation) AddLogs(nodes []*tree.Node) {
	var containers []*tree.Node
	visited := map[string]bool{}
	var find func(nodes []*tree.Node)
	find = func(nodes []*tree.Node) {
		for _, node := range nodes {
			if _, hasLog := e.logs[node]; hasLog && !slices.Contains(containers, node) && len(containers) <= maxLogRequests {
				containers = append(containers, node)
			}
			if node.ID == "" || !visited[node.ID] {
				visited[node.ID] = true
				find(node.Children)
			}
		}
	}
	if find(nodes); len(containers) > maxLogRequests {
		containers = containers[:maxLogRequests]
		e.Note(fmt.Sprintf("only the logs of %d containers are shown", maxLogRequests))
	}
	forbidden := make([]bool, len(containers))
	var group sync.WaitGroup
	for i, node := range containers {
		group.Go(func() { forbidden[i] = e.addLog(node, e.logs[node]) })
	}
	group.Wait()
	for i, node := range containers {
		if forbidden[i] {
			e.Note("you may not get pods/log in namespace " + e.logs[node].namespace)
		}
	}
}

// addLog adds the last lines of the run that explains a container's node.
func (e *Explanation) addLog(node *tree.Node, from containerLog) (forbidden bool) {
	namespace, p, c := from.namespace, from.pod, from.container
	crashed := node.ExitCode != nil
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
		return true
	case err != nil:
		node.Notes = append(node.Notes, inertMessage("cannot read its log: "+err.Error()))
	}
	node.Logs = lines
	// With terminationMessagePolicy FallbackToLogsOnError, the message is the log again.
	if len(lines) > 0 && strings.HasSuffix(node.Message, strings.TrimSpace(lines[len(lines)-1])) {
		node.Message = ""
	}
	return false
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
