package integration

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// load is a steady stream of gets, lists and writes by an ordinary user, with an informer beside it.
type load struct {
	targets  []object
	informed func() map[string]string
	requests atomic.Int64
	stop     func()

	mutex    sync.Mutex
	failures []error
	// acknowledged and attempted are each target's latest write of that sort.
	acknowledged, attempted []int
}

// A write sets the phase by the parity of the detail, so that half of one would show.
func phaseOf(n int) string { return []string{"Progressing", "Error"}[n%2] }

func startLoad(t *testing.T) *load {
	const writers = 3
	ns := newNamespace(t)
	u := newUser(t, ns, rule("syncstates, toys.example.com/syncstate", "get, list, watch, patch"))
	states := clientset(u.Config).SyncstateV1alpha1().SyncStates(ns)
	l := &load{acknowledged: make([]int, writers), attempted: make([]int, writers)}
	for i := range writers {
		l.targets = append(l.targets, toys.create(t, ns, fmt.Sprint("o", i)))
	}
	l.informed = startInformer(t, clientset(u.Config), ns)

	stopped := make(chan struct{})
	var group sync.WaitGroup
	l.stop = sync.OnceFunc(func() { close(stopped); group.Wait() })
	t.Cleanup(l.stop)
	for i, o := range l.targets {
		group.Go(func() {
			for n, pace := 1, time.Tick(20*time.Millisecond); ; n++ {
				select {
				case <-stopped:
					return
				case <-pace:
				}
				ctx, cancel := context.WithTimeout(t.Context(), patience)
				patch := fmt.Appendf(nil, `{"status":{"phase":%q,"detail":"%d"}}`, phaseOf(n), n)
				_, writeErr := states.For(o.resource()).Patch(ctx, o.name, types.MergePatchType, patch, metav1.PatchOptions{})
				state, getErr := states.Get(ctx, o.viewName(), metav1.GetOptions{})
				_, listErr := states.List(ctx, metav1.ListOptions{})
				cancel()
				l.record(t, i, n, writeErr, getErr, listErr)
				if getErr == nil {
					l.checkWhole(t, i, state.Status.Detail, string(state.Status.Phase))
				}
			}
		})
	}
	l.awaitProgress(t)
	return l
}

func (l *load) record(t *testing.T, writer, n int, errs ...error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.attempted[writer] = n; errs[0] == nil {
		l.acknowledged[writer] = n
	}
	if err := errors.Join(errs...); err == nil {
		l.requests.Add(1)
	} else if t.Context().Err() == nil {
		l.failures = append(l.failures, err)
	}
}

// checkWhole holds a state against the writes: none acknowledged is missing, and none is half there.
func (l *load) checkWhole(t *testing.T, writer int, detail, phase string) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if n := int(number(detail)); n < l.acknowledged[writer] || n > l.attempted[writer] || phase != phaseOf(n) {
		t.Errorf("%s holds write %d with phase %s; %d was acknowledged, and %d attempted", l.targets[writer].name, n, phase, l.acknowledged[writer], l.attempted[writer])
	}
}

// awaitProgress waits for rounds in which every request succeeded.
func (l *load) awaitProgress(t *testing.T) {
	t.Helper()
	start := l.requests.Load()
	eventually(t, func() error { return same(l.requests.Load() > start+30, true) })
}

// finish checks the targets and the informer, and returns the failed requests.
func (l *load) finish(t *testing.T) []error {
	t.Helper()
	l.awaitProgress(t)
	l.stop()
	want := map[string]string{}
	for i, o := range l.targets {
		status := o.get(t).Object["status"].(map[string]any)["syncStatus"].(map[string]any)
		l.checkWhole(t, i, status["detail"].(string), status["phase"].(string))
		want[o.viewName()] = fmt.Sprint("False/", status["phase"], status["detail"])
	}
	eventually(t, func() error { return same(l.informed(), want) })
	return l.failures
}
