package wait

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/plugin/source"
	podcheck "github.com/syncstate/syncstate/internal/shared/wait/pods"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

func runScripts(t *testing.T, scripts []script) {
	t.Helper()
	for _, s := range scripts {
		t.Run(s.name, s.run)
	}
}

var (
	errOutage  = apierrors.NewServiceUnavailable("the server is down")
	errRefused = &source.NotCoveredError{Forbidden: true, Cause: errors.New("toys are forbidden")}
	errUnbound = &source.NotCoveredError{Cause: cli.NotBoundError{Resource: toys}}
)

func TestSuccessIsCheckedAgain(t *testing.T) {
	a, b := toy("a"), toy("b")
	runScripts(t, []script{
		{name: "what is synced at once is read once", stream: named(toys, "a", "b"), steps: []step{
			{news: list(a.synced(), b.synced()), want: "exit 0: 2 of 2 synced"},
		}},
		{name: "what was waited for is read again", stream: named(toys, "a"), steps: []step{
			{news: list(a.progressing()), want: "wait"},
			{news: change(a.synced()), want: "read again"},
			{want: "wait"},
			{news: list(a.synced()), want: "exit 0: 1 of 1 synced"},
		}},
		{name: "one object fails after it was synced", stream: named(toys, "a", "b"), steps: []step{
			{news: list(a.synced(), b.progressing()), want: "wait"},
			{news: change(a.progressing()), want: "wait"},
			{news: change(b.synced()), want: "wait"},
			{news: change(a.stalled()), want: "exit 2: ns/toys.example.com:a failed to sync"},
		}},
		{name: "the final check finds what the watch missed", stream: named(toys, "a"), steps: []step{
			{news: list(a.progressing()), want: "wait"},
			{news: change(a.synced()), want: "read again"},
			{news: list(a.at(2).progressing()), want: "wait"},
		}},
		{name: "a generation never goes backwards", stream: named(toys, "a"), steps: []step{
			{news: list(a.at(2).progressing()), want: "wait"},
			{news: change(a.synced()), want: "wait"},
			{news: list(a.synced()), want: "wait"},
			{timeUp: true, want: "exit 3: about generation 1, after one about 2"},
		}},
		{name: "nor does one that was synced", stream: named(toys, "a"), steps: []step{
			{news: list(a.at(2).progressing()), want: "wait"},
			{news: change(a.at(2).synced()), want: "read again"},
			{news: list(a.synced()), want: "wait"},
		}},
		{name: "a generation that was asked for", stream: named(toys, "a"), rules: rules{generation: 2}, steps: []step{
			{news: list(a.synced()), want: "wait"},
			{news: change(a.at(2).synced()), want: "read again"},
		}},
		{name: "--generation for two", stream: live(toys), rules: rules{generation: 2}, steps: []step{
			{news: list(a.synced(), b.synced()), want: "exit 1: for one object"},
		}},
	})
}

func TestFailures(t *testing.T) {
	a := toy("a")
	grace := rules{errorGrace: 10 * time.Second}
	written := a.writable()
	refusedPods := view(deployments, "web").failing().saying(`pods "web-x" is forbidden: exceeded quota`).since(-time.Minute)
	runScripts(t, []script{
		{name: "an inferred error stands for the grace", stream: named(toys, "a"), rules: grace, steps: []step{
			{news: list(a.failing()), want: "wait until 10s"},
			{at: 9 * time.Second, news: change(a.failing().saying("other words")), want: "wait until 10s"},
			{at: 10 * time.Second, want: "exit 2: failed to sync: other words"},
		}},
		{name: "a break starts the grace again", stream: named(toys, "a"), rules: grace, steps: []step{
			{news: list(a.failing()), want: "wait until 10s"},
			{at: 8 * time.Second, news: change(a.progressing()), want: "wait"},
			{at: 9 * time.Second, news: change(a.failing()), want: "wait until 19s"},
		}},
		{name: "so does a push", stream: named(toys, "a"), rules: grace, steps: []step{
			{news: list(a.failing()), want: "wait until 10s"},
			{at: 9 * time.Second, news: change(a.at(2).failing()), want: "wait until 19s"},
			{at: 12 * time.Second, news: change(a.at(2).synced()), want: "read again"},
		}},
		{name: "an outage is no evidence", stream: named(toys, "a"), rules: grace, steps: []step{
			{news: list(a.failing()), want: "wait until 10s"},
			{at: 20 * time.Second, news: failure(errOutage), want: "wait"},
			{timeUp: true, want: "exit 3: the server is down"},
		}},
		{name: "time runs out in the grace", stream: named(toys, "a"), rules: grace, steps: []step{
			{news: list(a.failing()), want: "wait until 10s"},
			{timeUp: true, want: "exit 2"},
		}},
		{name: "a final error", stream: named(toys, "a"), rules: grace, steps: []step{{news: list(a.stalled()), want: "exit 2"}}},
		{name: "a final error that may be an older generation's", stream: named(toys, "a"), rules: grace, steps: []step{
			{news: list(a.at(2).stalled().unobserved()), want: "wait until 10s"},
			{at: 10 * time.Second, want: "exit 2"},
		}},
		{name: "a final error that comes after the push", stream: named(toys, "a"), rules: grace, steps: []step{
			{news: list(a.at(2).progressing().unobserved()), want: "wait"},
			{news: change(a.at(2).stalled().unobserved()), want: "exit 2"},
		}},
		{name: "a final error of a first generation", stream: named(jobs, "j"), rules: grace, steps: []step{
			{news: list(view(jobs, "j").stalled().unobserved()), want: "exit 2"},
		}},
		{name: "a written error", stream: named(toys, "a"), rules: grace, steps: []step{{news: list(written.failing()), want: "exit 2"}}},
		{name: "an old error of an unknown generation", stream: named(toys, "a"), rules: grace, steps: []step{
			{news: list(written.failing().unobserved()), want: "wait"},
			{at: time.Minute, want: "wait"},
			{news: change(written.failing().unobserved().saying("new")), want: "exit 2"},
		}},
		{name: "--through-errors", stream: named(toys, "a"), rules: rules{throughErrors: true}, steps: []step{
			{news: list(a.stalled()), want: "wait"},
			{timeUp: true, want: "exit 3: 1 of 1 not synced"},
		}},
		{name: "refused pods get the controller's back-off", stream: named(deployments, "web"),
			rules: rules{errorGrace: 10 * time.Second, graceIsDefault: true},
			steps: []step{{news: list(refusedPods), want: "wait until 1m10s"}}},
		{name: "a pod's missing ConfigMap gets the kubelet's next attempt", stream: named(pods, "p"),
			rules: rules{errorGrace: 10 * time.Second, graceIsDefault: true},
			steps: []step{{news: list(view(pods, "p").failing().saying("app: CreateContainerConfigError")), want: "wait until 30s"}}},
		{name: "unless the grace was set", stream: named(deployments, "web"), rules: grace, steps: []step{
			{news: list(refusedPods), want: "wait until 10s"},
		}},
	})
}

func TestPodChecks(t *testing.T) {
	web, pod, run := view(deployments, "web"), view(pods, "web-1"), view(jobs, "nightly-1")
	beneath := func(name string, check podcheck.Check) map[string]inspection {
		return map[string]inspection{name: {Check: check}}
	}
	crash := podcheck.Check{Waiting: "0 of 1 up", Causes: []podcheck.Cause{{Object: "pod/web-1", Reason: "CrashLoopBackOff", Fatal: true}}}
	replaced := beneath("web-1", podcheck.Check{Superseded: true})
	outgoing := beneath("web-1", podcheck.Check{Superseded: true, Outgoing: true})
	runScripts(t, []script{
		{name: "pods must stay up", stream: named(deployments, "web"), steps: []step{
			{news: list(web.synced()), want: "wait until 5s",
				beneath: beneath("web", podcheck.Check{Waiting: "not yet", RecheckAt: epoch.Add(5 * time.Second)})},
			{at: 5 * time.Second, want: "read again"},
		}},
		{name: "so must one whose kubelet reports no generation", stream: named(pods, "web-1"), steps: []step{
			{news: list(pod.of("v1", "Pod").unproven()), beneath: beneath("web-1", podcheck.Check{Waiting: "not yet"}), want: "wait"},
			{at: time.Minute, beneath: beneath("web-1", podcheck.Check{Waiting: "not yet"}), want: "wait"},
			{want: "wait until 1m2s"},
		}},
		{name: "a crash is waited for", stream: named(deployments, "web"), steps: []step{
			{news: list(web.synced()), beneath: beneath("web", crash), want: "wait"},
			{timeUp: true, want: "exit 3: 0 of 1 up"},
		}},
		{name: "--fail-fast", stream: named(deployments, "web"), rules: rules{failFast: true}, steps: []step{
			{news: list(web.progressing()), beneath: beneath("web", crash), want: "exit 2: CrashLoopBackOff"},
		}},
		{name: "a skipped check is said", stream: named(deployments, "web"), steps: []step{
			{news: list(web.synced()), beneath: beneath("web", podcheck.Check{Skipped: "no pods"}), want: "exit 0: Note: no pods"},
		}},
		{name: "a replaced pod is no failure", stream: live(pods), steps: []step{
			{news: list(pod.stalled(), view(pods, "web-2").synced()), beneath: replaced, want: "exit 0: 1 of 1 synced"},
		}},
		{name: "nor is it a success", stream: live(pods), steps: []step{
			{news: list(pod.synced()), beneath: replaced, want: "wait"},
			{news: deletion(pod.synced()), want: "wait"},
			{timeUp: true, want: "exit 3: no current object"},
		}},
		{name: "a rollout that is half way", stream: live(pods), rules: rules{failFast: true}, steps: []step{
			{news: list(pod.failing(), view(pods, "web-2").synced()), beneath: outgoing, want: "wait"},
			{at: time.Minute, beneath: outgoing, want: "wait"},
			{news: change(pod.deleting()), beneath: replaced, want: "read again"},
		}},
		{name: "a rollout that cannot create its pods", stream: live(pods), steps: []step{
			{news: list(pod.synced(), view(pods, "api-1").synced()), beneath: outgoing, want: "wait"},
			{timeUp: true, want: "exit 3: its owner has yet to replace it"},
		}},
		{name: "a pod's failure can arrive before the news that it is retried", stream: live(pods), steps: []step{
			{news: list(pod.progressing()), want: "wait"},
			{news: change(pod.stalled()), want: "wait until 2s"},
			{at: time.Second, beneath: replaced, want: "wait"},
			{at: time.Minute, news: change(view(pods, "web-2").synced()), beneath: replaced, want: "read again"},
		}},
		{name: "a failed pod that nothing replaces", stream: live(""), rules: rules{errorGrace: time.Minute}, steps: []step{
			{news: list(pod.stalled()), want: "wait until 2s"},
			{at: 2 * time.Second, want: "exit 2"},
		}},
		{name: "an earlier run that is pruned stays replaced", stream: live(""), steps: []step{
			{news: list(run.stalled(), web.progressing()), beneath: beneath("nightly-1", podcheck.Check{Superseded: true}), want: "wait"},
			{want: "wait"},
			{news: deletion(run.stalled()), want: "wait"},
			{news: change(web.synced()), want: "read again"},
		}},
		{name: "a named pod counts though replaced", stream: named(pods, "web-1"), steps: []step{
			{news: list(pod.stalled()), beneath: replaced, want: "exit 2"},
		}},
		{name: "a pod that labels brought in may crash", stream: live(""), steps: []step{
			{news: list(pod.failing()), want: "wait"},
			{at: time.Minute, news: change(pod.synced()), want: "read again"},
		}},
	})
}

func TestUnverifiedObjects(t *testing.T) {
	a, b := toy("a"), toy("b")
	implied := live(toys)
	implied.Implied = true
	bForbidden := list(a.synced())
	bForbidden.Snapshot.Forbidden = map[string]error{"b": errRefused}
	runScripts(t, []script{
		{name: "finished without proof", stream: named(toys, "a", "b"), steps: []step{
			{news: list(a.unproven().generic(), b.synced()), want: "wait until 2s"},
			{at: time.Second, news: change(a.progressing()), want: "wait"},
			{news: change(a.unproven().generic()), want: "wait until 3s"},
			{at: 3 * time.Second, want: "read again"},
			{news: list(a.unproven().generic(), b.synced()), want: "exit 0: 1 of 2 synced, 1 unverified"},
		}},
		{name: "--strict", stream: named(toys, "a"), rules: rules{strict: true, lookOnce: true}, steps: []step{
			{news: list(a.unproven().generic()), want: "exit 5"},
		}},
		{name: "a binding without proof is waited for", stream: named(toys, "a"), steps: []step{{news: list(a.unproven()), want: "wait"}}},
		{name: "a kubelet that reports no generation", stream: named(pods, "p"), rules: rules{lookOnce: true}, steps: []step{
			{news: list(view(pods, "p").of("v1", "Pod").unproven()), want: "exit 0: 1 unverified"},
		}},
		{name: "an unknown kind that is silent", stream: named(toys, "a"), steps: []step{
			{news: list(a.silent().generic()), want: "wait until 30s"},
			{at: 30 * time.Second, want: "read again"},
			{news: list(a.silent().generic()), want: "exit 0: 0 of 1 synced, 1 unverified"},
		}},
		{name: "a report ends the silence", stream: named(toys, "a"), steps: []step{
			{news: list(a.silent().generic()), want: "wait until 30s"},
			{news: change(a.progressing()), want: "wait"},
			{at: time.Hour, want: "wait"},
		}},
		{name: "a kind that may never report", stream: named("ingresses.networking.k8s.io", "i"), steps: []step{
			{news: list(view("ingresses.networking.k8s.io", "i").of("networking.k8s.io/v1", "Ingress").silent()), want: "wait until 30s"},
		}},
		{name: "a kind that must report", stream: named(deployments, "web"), steps: []step{
			{news: list(view(deployments, "web").of("apps/v1", "Deployment").silent()), want: "wait"},
		}},
		{name: "a bound kind must report", stream: named(toys, "a"), steps: []step{{news: list(a.silent()), want: "wait"}}},
		{name: "looking once goes by the object's age", stream: named(toys, "a"), rules: rules{lookOnce: true}, steps: []step{
			{news: list(a.silent().generic().since(-time.Minute)), want: "exit 0: 1 unverified"},
		}},
		{name: "a claim", stream: named(toys, "a"), steps: []step{
			{news: list(a.progressing()), beneath: map[string]inspection{"a": {awaitsConsumer: true}}, want: "exit 0: 1 unverified"},
		}},
		{name: "one name is forbidden", stream: named(toys, "a", "b"), steps: []step{{news: bForbidden, want: "exit 0: 1 unverified"}}},
		{name: "a name that becomes forbidden", stream: named(toys, "a", "b"), steps: []step{
			{news: list(a.synced(), b.progressing()), want: "wait"},
			{news: bForbidden, want: "wait"},
		}},
		{name: "nothing is readable", stream: named(toys, "a"), steps: []step{{news: failure(errRefused), want: "exit 4: toys are forbidden"}}},
		{name: "nothing is readable, --strict", stream: live(toys), rules: rules{strict: true}, steps: []step{
			{news: failure(errRefused), want: "exit 5"},
		}},
		{name: "no kind is covered, --strict", stream: implied, rules: rules{strict: true}, steps: []step{
			{news: failure(errRefused), want: "exit 5"},
		}},
		{name: "nothing is bound", stream: named(toys, "a"), steps: []step{{news: failure(errUnbound), want: "exit 4: is not bound"}}},
	})
}

func TestWhatCannotBeReadNeverPasses(t *testing.T) {
	a := toy("a")
	runScripts(t, []script{
		{name: "a partial list", stream: live(""), steps: []step{
			{news: partialList(a.synced()), want: "wait"},
			{timeUp: true, want: "exit 3: the list is partial"},
		}},
		{name: "a partial list that becomes whole", stream: live(""), steps: []step{
			{news: partialList(a.synced()), want: "wait"},
			{news: list(a.synced()), want: "read again"},
		}},
		{name: "an empty partial list", stream: live(""), rules: rules{lookOnce: true}, steps: []step{
			{news: partialList(), want: "wait"},
			{timeUp: true, want: "exit 1: the list is partial"},
		}},
		{name: "a partial list proves no deletion", stream: named(toys, "a"), rules: rules{forDeletion: true}, steps: []step{
			{news: partialList(), want: "wait"},
		}},
		{name: "an outage at the start", stream: named(toys, "a"), steps: []step{
			{news: failure(errOutage), want: "wait"},
			{news: list(a.synced()), want: "read again"},
		}},
		{name: "a lost binding", stream: live(toys), rules: rules{forDeletion: true}, steps: []step{
			{news: list(a.synced()), want: "wait"},
			{news: deletion(a.synced()), want: "read again"},
			{news: failure(cli.NotBoundError{Resource: toys}), want: "exit 1: is not bound"},
		}},
		{name: "a wrong token", stream: live(toys), steps: []step{{news: failure(apierrors.NewUnauthorized("who?")), want: "exit 1"}}},
	})
}

func TestObjectsThatComeAndGo(t *testing.T) {
	a, b, job := toy("a"), toy("b"), view(jobs, "migrate")
	many := make([]state, maxObjects+1)
	for i := range many {
		many[i] = toy(fmt.Sprint("t", i)).synced()
	}
	runScripts(t, []script{
		{name: "not found", stream: named(toys, "a"), steps: []step{{news: list(), want: "exit 1: --await-creation"}}},
		{name: "nothing selected", stream: live(toys), steps: []step{{news: list(), want: "exit 4"}}},
		{name: "as many as the limit", stream: live(toys), steps: []step{{news: list(many[1:]...), want: "exit 0"}}},
		{name: "too many", stream: live(toys), steps: []step{{news: list(many...), want: "exit 1: narrow the selection"}}},
		{name: "deleted", stream: named(toys, "a"), steps: []step{
			{news: list(a.progressing()), want: "wait"},
			{news: deletion(a.synced()), want: "read again"},
			{news: list(), want: "exit 1: deleted during the wait"},
		}},
		{name: "replaced", stream: named(toys, "a"), steps: []step{
			{news: list(a.progressing()), want: "wait"},
			{news: list(a.recreated().synced()), want: "read again"},
			{news: list(a.recreated().synced()), want: "exit 1: created again"},
		}},
		{name: "awaited", stream: named(toys, "a"), rules: rules{awaitCreation: true}, steps: []step{
			{news: list(), want: "wait"},
			{news: change(a.at(5).progressing()), want: "wait"},
			{news: change(a.recreated().synced()), want: "read again"},
		}},
		{name: "an awaited set", stream: live(toys), rules: rules{awaitCreation: true}, steps: []step{
			{news: list(), want: "wait"},
			{news: change(a.synced()), want: "read again"},
		}},
		{name: "a live set", stream: live(toys), steps: []step{
			{news: list(a.progressing()), want: "wait"},
			{news: change(b.progressing()), want: "wait"},
			{news: deletion(a.progressing()), want: "wait"},
			{news: change(b.synced()), want: "read again"},
			{news: list(b.synced()), want: "exit 0: 1 of 1 synced"},
		}},
		{name: "a Job that its TTL removes", stream: named(jobs, "migrate"), steps: []step{
			{news: list(job.progressing()), want: "wait"},
			{news: change(job.synced()), want: "read again"},
			{news: list(job.deleting()), want: "exit 0: 1 of 1 synced"},
		}},
		{name: "a Job that was removed unseen", stream: named(jobs, "migrate"), steps: []step{
			{news: list(), want: "exit 1: no state of it was seen"},
		}},
		{name: "a Job that was removed unfinished", stream: named(jobs, "migrate"), steps: []step{
			{news: list(job.progressing()), want: "wait"},
			{news: list(), want: "read again"},
			{news: list(), want: "exit 1: before it was seen to finish"},
		}},
		{name: "a failed Job that is gone at once", stream: live(jobs), steps: []step{
			{news: list(job.progressing()), want: "wait"},
			{news: deletion(job.stalled()), want: "exit 2"},
		}},
		{name: "--for=delete", stream: named(toys, "a", "b"), rules: rules{forDeletion: true}, steps: []step{
			{news: list(a.stalled()), want: "wait"},
			{news: change(a.deleting()), want: "wait"},
			{news: change(a.recreated().synced()), want: "read again"},
			{news: list(a.recreated().synced()), want: "exit 0: 2 of 2 deleted"},
		}},
		{name: "--for=delete with nothing left", stream: live(toys), rules: rules{forDeletion: true}, steps: []step{
			{news: list(), want: "exit 0"},
		}},
		{name: "a deletion that fails", stream: named(toys, "a"), rules: rules{forDeletion: true}, steps: []step{
			{news: list(a.deleting().with(v1alpha1.ReasonErrorDeleting, v1alpha1.PhaseErrorDeleting)), want: "exit 2"},
		}},
	})
}

func TestAReporterOfAReplacedPodIsLeftOut(t *testing.T) {
	own, reporter := live(pods), live(pods+"~lb")
	reporter.Optional = true
	g := newGate(&source.Plan{Streams: []*source.Stream{own, reporter}}, &rules{})
	g.observe(source.Update{Stream: own, Update: *list(view(pods, "old").synced(), view(pods, "new").synced())})
	g.observe(source.Update{Stream: reporter, Update: *list(view(pods+"~lb", "old").stalled(), view(pods+"~lb", "new").synced())})
	d := g.decide(epoch, func(s *v1alpha1.SyncState) inspection {
		return inspection{Check: podcheck.Check{Superseded: s.Name == pods+":old"}}
	})
	if got := describeDecision(g, d); !strings.HasPrefix(got, "exit 0: 2 of 2 synced") {
		t.Errorf("got %q, want both views of the new pod to pass", got)
	}
}

func TestUnboundKindsAreNoAllClear(t *testing.T) {
	tests := []struct {
		name    string
		streams []*source.Stream
		rules   rules
		want    string
	}{
		{name: "--for=delete with nothing bound", rules: rules{forDeletion: true}, want: "exit 4"},
		{name: "--strict", streams: []*source.Stream{live("")}, rules: rules{strict: true}, want: "exit 5"},
		{name: "what is bound passes without --strict", streams: []*source.Stream{live("")}, want: "exit 0"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			g := newGate(&source.Plan{Streams: test.streams, Unbound: []string{deployments}}, &test.rules)
			for _, stream := range test.streams {
				g.observe(source.Update{Stream: stream, Update: *list(toy("a").synced())})
			}
			d := g.decide(epoch, func(*v1alpha1.SyncState) inspection { return inspection{} })
			if got := describeDecision(g, d); !strings.HasPrefix(got, test.want) {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}
