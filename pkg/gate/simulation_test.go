package gate_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/pkg/gate"
)

var histories = flag.Int("histories", 100, "how many histories the simulation plays")

const (
	// Things happen for eventfulTime, and the wait has as long again.
	eventfulTime = time.Minute
	// A verdict may rest on reads that are as old as readTime, or as old as that and hangTime after a list has hung.
	readTime, hangTime = 4 * time.Second, 16 * time.Second
	grace, stableTime  = 10 * time.Second, 5 * time.Second
)

type goal string

const forNames, forLabels, forManifest, forDeletion goal = "names", "labels", "a manifest", "a deletion"

// subject is the truth about one selected object.
type subject struct {
	resource
	name string
	// states are all that it has been, the last of which it is.
	states []state
}

type state struct {
	since                time.Time
	exists               bool
	generation, observed int
	// reason is that of a custom object's Ready condition. A Deployment is Ready while its pod runs.
	reason string
	// matches says that the spec is the manifest's.
	matches bool
}

func (s *subject) now() state { return s.states[len(s.states)-1] }

// was reports whether it had a state at some time within a span, after it had had that for a while.
func (s *subject) was(from, to time.Time, lasted time.Duration, holds func(state) bool) bool {
	for i, st := range s.states {
		endedEarly := i+1 < len(s.states) && (s.states[i+1].since.Before(from) || s.states[i+1].since.Sub(st.since) < lasted)
		if holds(st) && !endedEarly && !st.since.Add(lasted).After(to) {
			return true
		}
	}
	return false
}

// history is a cluster, and what happens in it during one wait.
type history struct {
	*cluster
	dice     *rand.Rand
	goal     goal
	subjects []*subject
	started  time.Time
	lastHang time.Time
	told     []string
}

func (h *history) tell(format string, args ...any) {
	h.told = append(h.told, fmt.Sprintf("%6.1fs ", time.Since(h.started).Seconds())+fmt.Sprintf(format, args...))
}

func (h *history) set(s *subject, next state) {
	next.since = time.Now()
	s.states = append(s.states, next)
	h.tell("%s: exists %v, generation %d, %s at %d, matches %v", s.name, next.exists, next.generation, next.reason, next.observed, next.matches)
	at, ready := next.since.UTC().Format(time.RFC3339), map[bool]string{true: "True", false: "False"}[next.reason == "Ready"]
	object, eventType := stored{resource: s.resource, name: s.name, labelled: true}, map[bool]string{true: "MODIFIED", false: "DELETED"}[next.exists]
	object.json = fmt.Sprintf(`{"metadata": {"generation": %d}, "spec": {"matches": %v, "size": 1}, "status": {"observedGeneration": %d,
		"conditions": [{"type": "Ready", "status": %q, "reason": %q, "observedGeneration": %[3]d, "lastTransitionTime": %[6]q}]}}`,
		next.generation, next.matches, next.observed, ready, next.reason, at)
	if s.resource == deployments {
		// The Deployment's own status never notices.
		container := map[string]string{"True": `{"running": {"startedAt": "` + at + `"}}`, "False": `{"waiting": {"reason": "CrashLoopBackOff"}}`}[ready]
		object = stored{resource: pods, name: "web-1-a", json: fmt.Sprintf(`{"metadata": {%s}, "spec": {"nodeName": "a", "containers": [{"name": "app"}]},
			"status": {"phase": "Running", "conditions": [{"type": "Ready", "status": %q, "lastTransitionTime": %q}],
			"containerStatuses": [{"name": "app", "restartCount": %d, "state": %s}]}}`, ownedBy("ReplicaSet", "web-1"), ready, at, len(s.states), container)}
	}
	h.put(eventType, object)
}

func ownedBy(kind, name string) string {
	return fmt.Sprintf(`"ownerReferences": [{"apiVersion": "apps/v1", "kind": %q, "name": %q, "uid": %[2]q, "controller": true}]`, kind, name)
}

func (h *history) add(r resource, name string) {
	s := &subject{resource: r, name: name}
	h.subjects = append(h.subjects, s)
	reason := []string{"Ready", "Ready", "Creating", "ReconcileFailed"}[h.dice.IntN(4)]
	h.set(s, state{exists: true, generation: 1, observed: 1, reason: reason, matches: h.dice.IntN(4) > 0})
}

func newHistory(seed uint64) *history {
	h := &history{cluster: &cluster{random: rand.New(rand.NewPCG(seed, 1)), custom: []resource{widgets}}, dice: rand.New(rand.NewPCG(seed, 2))}
	h.started, h.goal = time.Now(), []goal{forNames, forLabels, forManifest, forDeletion}[seed%4]
	h.lastFault = h.started
	h.add(widgets, "a")
	h.add(widgets, "b")
	if h.goal == forDeletion {
		return h
	}
	const workload = `"spec": {"replicas": 1, "template": {}}, "status": {"observedGeneration": 1, "replicas": 1, "updatedReplicas": 1,
		"readyReplicas": 1, "availableReplicas": 1, "conditions": [{"type": "Available", "status": "True"},
		{"type": "Progressing", "status": "True", "reason": "NewReplicaSetAvailable"}]}}`
	h.put("ADDED", stored{resource: deployments, name: "web", labelled: true, json: `{"metadata": {"generation": 1}, ` + workload})
	h.put("ADDED", stored{resource: replicaSets, name: "web-1", json: `{"metadata": {"generation": 1, ` + ownedBy("Deployment", "web") + `}, ` + workload})
	h.put("ADDED", stored{resource: configMaps, name: "settings", json: `{"metadata": {"generation": 0}}`})
	h.add(deployments, "web")
	return h
}

func (h *history) items() (items []gate.Item) {
	if h.goal == forLabels {
		return []gate.Item{{Namespace: "shop", Labels: "app=shop"}}
	}
	for _, s := range h.subjects {
		item := gate.Item{Kind: s.plural, Namespace: "shop", Name: s.name}
		if h.goal == forDeletion {
			item.Expect = gate.Expect{Deleted: true, Presence: gate.Optional}
		} else if h.goal == forManifest && s.resource == widgets {
			item = gate.ItemOf(&unstructured.Unstructured{Object: map[string]any{
				"apiVersion": s.groupVersion, "kind": s.kind, "metadata": map[string]any{"name": s.name}, "spec": map[string]any{"matches": true, "size": 1},
			}}, "shop")
		}
		items = append(items, item)
	}
	if h.goal != forDeletion {
		items = append(items, gate.Item{Kind: configMaps.plural, Namespace: "shop", Name: "settings"})
	}
	return items
}

// change is what users and controllers do.
func (h *history) change() {
	s := h.subjects[h.dice.IntN(len(h.subjects))]
	next := s.now()
	switch roll := h.dice.IntN(10); {
	case !next.exists:
		return
	case roll == 0 && h.goal == forLabels && len(h.custom) == 1:
		h.custom = append(h.custom, gadgets)
		h.add(gadgets, "late")
		return
	case roll < 5 && h.goal == forDeletion:
		next.exists = false
	case roll < 2 && s.resource != deployments:
		next.generation, next.matches = next.generation+1, h.dice.IntN(3) > 0
	default:
		next.observed, next.reason = next.generation, []string{"Ready", "Ready", "Ready", "Creating", "ReconcileFailed"}[h.dice.IntN(5)]
	}
	h.set(s, next)
}

// disturb is what networks and control planes do.
func (h *history) disturb() {
	now := time.Now()
	faults := []string{"stall", "stall", "drop", "410", "401", "403", "hang", "restart"}
	fault := faults[h.dice.IntN(len(faults))]
	h.tell("%s", fault)
	switch fault {
	case "stall":
		h.watches = nil
	case "drop":
		h.endWatches("")
	case "410":
		h.endWatches(`{"type": "ERROR", "object": ` + status(http.StatusGone) + "}")
	case "401":
		h.unauthorized = true
	case "403":
		h.forbidden, h.forbiddenUntil = []resource{widgets, pods}[h.dice.IntN(2)], now.Add(time.Second/2)
	case "hang":
		h.hangs, h.lastHang = true, now
	case "restart":
		h.endWatches("")
		h.downUntil = now.Add(time.Duration(1+h.dice.IntN(3)) * time.Second)
		h.forbidsUntil = h.downUntil.Add(time.Duration(h.dice.IntN(1500)) * time.Millisecond)
		h.readyAt = h.forbidsUntil.Add(3 * time.Second)
	}
}

// play returns when the history is over, or done is closed.
func (h *history) play(done <-chan struct{}) {
	// Two refusals in a row are believed, so faults keep apart.
	for time.Since(h.started) < eventfulTime {
		select {
		case <-done:
			return
		case <-time.After(time.Duration(h.dice.ExpFloat64() * float64(2*time.Second))):
		}
		h.mutex.Lock()
		if h.dice.IntN(2) == 0 && time.Since(h.lastFault) > 3*time.Second && time.Since(h.readyAt) > 3*time.Second && !h.unauthorized {
			h.lastFault = time.Now()
			h.disturb()
		} else {
			h.change()
		}
		h.mutex.Unlock()
	}
}

func (h *history) isGood(s *subject, from, to time.Time) bool {
	switch {
	case h.goal == forDeletion:
		return s.was(from, to, 0, func(st state) bool { return !st.exists })
	case s.resource == deployments:
		return s.was(from, to, stableTime, func(st state) bool { return st.reason == "Ready" })
	}
	return s.was(from, to, 0, func(st state) bool { return h.isApplied(st) && st.reason == "Ready" })
}

func (h *history) isApplied(st state) bool {
	return st.observed == st.generation && (st.matches || h.goal != forManifest)
}

func (h *history) isFailing(st state) bool {
	return h.goal != forDeletion && h.isApplied(st) && st.reason == "ReconcileFailed"
}

// judge is the oracle. It returns what is wrong with a verdict that was reached at a time.
func (h *history) judge(result *gate.Result, at time.Time) string {
	from := at.Add(-readTime)
	if !h.lastHang.IsZero() {
		from = from.Add(-hangTime)
	}
	blamed := func(outcome gate.Outcome, deserves func(*subject) bool) bool {
		return slices.ContainsFunc(h.subjects, func(s *subject) bool {
			return s.resource != deployments && deserves(s) && slices.ContainsFunc(result.With(outcome), func(o *gate.Object) bool { return o.Name == s.name })
		})
	}
	switch result.Verdict {
	case gate.Passed:
		if slices.ContainsFunc(h.subjects, func(s *subject) bool {
			isTooNew := s.resource == gadgets && s.states[0].since.After(from)
			return !isTooNew && !h.isGood(s, from, at)
		}) {
			return "a false success"
		}
	case gate.SyncFailed:
		if !blamed(gate.Failed, func(s *subject) bool {
			return s.was(from, at, 0, func(st state) bool {
				return h.isFailing(st) && s.was(h.started, at.Add(-grace), 0, func(first state) bool { return h.isFailing(first) && first.generation == st.generation })
			})
		}) {
			return "a false failure"
		}
	case gate.ChangeReplaced:
		if !blamed(gate.Replaced, func(s *subject) bool {
			return s.was(h.started, at, 0, func(st state) bool { return st.matches }) && s.was(from, at, 0, func(st state) bool { return !st.matches })
		}) {
			return "a false replacement"
		}
	case gate.TimedOut:
		if !slices.ContainsFunc(h.subjects, func(s *subject) bool { return !h.isGood(s, at, at) }) ||
			slices.ContainsFunc(h.subjects, func(s *subject) bool { return s.resource != deployments && h.isFailing(s.now()) }) {
			return "a false timeout"
		}
	default:
		return "a passing fault has ended the wait"
	}
	return ""
}

func simulate(t *testing.T, seed uint64) gate.Verdict {
	t.Helper()
	h := newHistory(seed)
	if h.dice.IntN(3) == 0 {
		h.disturb()
	}
	var decided time.Time
	config := &rest.Config{Host: "https://cluster.invalid", Transport: h.cluster, QPS: -1}
	g, err := gate.New(map[string]*rest.Config{"": config}, gate.Options{
		Timeout: 2 * eventfulTime, LogLines: new(0), OnProgress: func(*gate.Status) { decided = time.Now() },
	})
	if err != nil {
		t.Fatal(err)
	}
	if err := g.Add(h.items()...); err != nil {
		t.Fatal(err)
	}
	done := make(chan struct{})
	go h.play(done)
	result, _ := g.Wait(t.Context())
	close(done)
	synctest.Wait()
	if wrong := h.judge(result, decided); wrong != "" {
		t.Errorf("history %d, a wait for %s: %s: %s after %v, with the problems %v\n%s",
			seed, h.goal, wrong, result.Verdict, decided.Sub(h.started), result.Problems, strings.Join(h.told, "\n"))
	}
	// What is still asleep ends by itself.
	time.Sleep(time.Minute)
	return result.Verdict
}

// TestSimulation drives the whole gate, on a fake clock, through seeded histories whose truth an oracle knows.
func TestSimulation(t *testing.T) {
	// client-go paces its log of errors by a time from outside the fake clock.
	utilruntime.ErrorHandlers = nil
	verdicts := map[gate.Verdict]int{}
	for seed := 0; seed < *histories && !t.Failed(); seed++ {
		synctest.Test(t, func(t *testing.T) { verdicts[simulate(t, uint64(seed))]++ })
	}
	t.Log(verdicts)
	if !t.Failed() && min(verdicts[gate.Passed], verdicts[gate.SyncFailed], verdicts[gate.TimedOut]) == 0 {
		t.Errorf("the verdicts are %v, want histories that pass, fail and time out", verdicts)
	}
}
