package pods

import (
	"bufio"
	"context"
	"fmt"
	"strings"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/syncstate/syncstate/internal/shared/wait/tree"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const (
	// maxFollowedRuns bounds the runs of containers whose logs are streamed for one Job.
	maxFollowedRuns = 20
	// followInterval is the time between looks at the pods in memory.
	followInterval = 250 * time.Millisecond
	// maxReadLineBytes is how much of a line is searched for credentials before it is cut.
	maxReadLineBytes = 64 << 10
)

// Log is some lines of one container, masked and inert.
type Log struct {
	// Source is spelled "pod/web-0, container app".
	Source string
	Lines  []string
}

func sourceName(p *pod, c *container) string { return fmt.Sprintf("%s, %s %s", p, c.role, c.name) }

// LastLines returns the end of the run that a cause is about. It has no lines if that cannot be read.
func (i *Inspector) LastLines(ctx context.Context, namespace string, cause tree.Cause) Log {
	p := i.namespace(namespace).pods.get(strings.TrimPrefix(cause.Object, "pod/"), "")
	if p == nil {
		return Log{}
	}
	for _, c := range p.containers {
		if c.name == cause.Container {
			node := &tree.Node{ExitCode: cause.ExitCode}
			i.Explain(ctx).addLog(node, containerLog{namespace: namespace, pod: p, container: c})
			return Log{Source: sourceName(p, c), Lines: node.Logs}
		}
	}
	return Log{}
}

// Follow streams the logs of a Pod, or of a Job's pods. Once last is closed, it takes up no later run, and returns when the others
// have ended.
func (i *Inspector) Follow(ctx context.Context, last <-chan struct{}, state *v1alpha1.SyncState, emit func(Log), warn func(string)) {
	namespace, target := state.Namespace, state.Spec.Target
	var streams sync.WaitGroup
	defer streams.Wait()
	pods, followed := i.namespace(namespace).pods, map[string]bool{}
	pods.start()
	for ending := false; !ending; {
		select {
		case <-last:
			ending = true
		case <-time.After(followInterval):
		}
		selected := pods.childrenOf(target.UID)
		if p := pods.get(target.Name, target.UID); p != nil {
			selected = []*pod{p}
		}
		for _, p := range selected {
			for _, c := range p.containers {
				run := fmt.Sprint(sourceName(p, c), c.runs())
				if c.runs() == 0 || followed[run] || len(followed) == maxFollowedRuns {
					continue
				}
				followed[run] = true
				streams.Go(func() {
					if err := i.stream(ctx, namespace, p, c, emit); err != nil && ctx.Err() == nil {
						warn(fmt.Sprintf("cannot follow the log of %s: %v", sourceName(p, c), err))
					}
				})
			}
		}
	}
}

func (i *Inspector) stream(ctx context.Context, namespace string, p *pod, c *container, emit func(Log)) error {
	body, err := i.client.CoreV1().Pods(namespace).GetLogs(p.id.name, &corev1.PodLogOptions{Container: c.name, Follow: true}).Stream(ctx)
	if err != nil {
		return err
	}
	defer body.Close()
	emitLines(bufio.NewReaderSize(body, maxReadLineBytes), func(lines []string) { emit(Log{Source: sourceName(p, c), Lines: lines}) })
	return nil
}

func emitLines(log *bufio.Reader, emit func([]string)) {
	for inKey, continued := false, false; ; {
		data, isPrefix, err := log.ReadLine()
		if err != nil {
			return
		}
		line := string(data)
		if lines := lastLines(line, 1); len(lines) > 0 && !inKey && !continued {
			emit(lines)
		}
		// A private key spans lines, and the mask has stood for it in the first.
		begins := strings.Contains(line, "-----BEGIN") && strings.Contains(line, "PRIVATE KEY")
		inKey, continued = (inKey || begins) && !strings.Contains(line, "-----END"), isPrefix
	}
}
