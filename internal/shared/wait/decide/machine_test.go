package decide

import (
	"errors"
	"fmt"
	"testing"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/syncstate/syncstate/internal/shared/wait/follow"
	"github.com/syncstate/syncstate/internal/shared/wait/tree"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

var (
	errOutage  = apierrors.NewServiceUnavailable("the server is down")
	errRefused = &Refusal{Reason: ReasonForbidden, Cause: errors.New("toys are forbidden")}
	errUnbound = &Refusal{Reason: ReasonNotBound, Cause: errors.New("toys are not bound")}
	strict     = Policy{Strict: true}
	deleted    = Expect{Deleted: true}
	a, b       = toy("a"), toy("b")
)

func TestSuccessRestsOnAFreshRead(t *testing.T) {
	runScripts(t, []script{
		{name: "synced at once", scope: named(toys, "a", "b"), steps: []step{{put: all(a.synced(), b.synced())}}, want: "Passed at 0s"},
		{name: "synced later", scope: named(toys, "a"), want: "Passed at 3s", steps: []step{
			{put: all(a.progressing())}, {at: 3 * second, put: all(a.synced())},
		}},
		{name: "one fails after it was synced", scope: named(toys, "a", "b"), want: "SyncFailed at 3s: a Failed", steps: []step{
			{put: all(a.synced(), b.progressing())}, {at: second, put: all(a.progressing())},
			{at: 2 * second, put: all(b.synced())}, {at: 3 * second, put: all(a.stalled())},
		}},
		{name: "the watch misses an edit", scope: named(toys, "a", "b"), want: "TimedOut at 2m0s: a Pending", steps: []step{
			{put: all(a.synced(), b.progressing())}, {put: all(a.at(2).progressing()), stalled: true}, {put: all(b.synced())},
		}},
		{name: "the watch misses the success", scope: named(toys, "a"), want: "Passed at 10s", steps: []step{
			{put: all(a.progressing())}, {at: second, put: all(a.synced()), stalled: true},
		}},
		{name: "it does so just before the deadline", scope: named(toys, "a"), timeout: 5 * second, want: "Passed at 5s", steps: []step{
			{put: all(a.progressing())}, {at: second, put: all(a.synced()), stalled: true},
		}},
		{name: "a generation never goes backwards", scope: named(toys, "a"), want: "TimedOut at 2m0s: about generation 1, after one about 2",
			steps: []step{{put: all(a.at(2).progressing())}, {put: all(a.synced())}}},
		{name: "a generation that was asked for", scope: expecting(Expect{Generation: 2}, named(toys, "a")), want: "Passed at 1s", steps: []step{
			{put: all(a.synced())}, {at: second, put: all(a.at(2).synced())},
		}},
		{name: "a generation for two", scope: expecting(Expect{Generation: 2}, live(toys)), want: "Aborted at 0s: for one object",
			steps: []step{{put: all(a.synced(), b.synced())}}},
		{name: "the order of writes is held", scope: named(toys, "a"), want: "Passed at 5s",
			steps: []step{{put: all(a.synced().proof(v1alpha1.ProofWriteOrder).changed(-time.Hour))}}},
		{name: "a slow controller gets longer to react", scope: named(toys, "a"), want: "SyncFailed at 22s", steps: []step{
			{put: all(a.unproven())}, {at: 5 * second, put: all(a.synced().proof(v1alpha1.ProofWriteOrder))},
			{at: 12 * second, put: all(a.failing().proof(v1alpha1.ProofWriteOrder))},
		}},
		{name: "but not without bound", scope: named(toys, "a"), want: "Passed at 1m20s", steps: []step{
			{put: all(a.with(v1alpha1.ReasonGenerationBehind, v1alpha1.PhaseFinished))},
			{at: time.Minute, put: all(a.synced().proof(v1alpha1.ProofWriteOrder))},
		}},
		{name: "a long rollout is no slowness", scope: named(toys, "a"), want: "Passed at 1m2s", steps: []step{
			{put: all(a.progressing())}, {at: time.Minute, put: all(a.synced().proof(v1alpha1.ProofWriteOrder))},
		}},
		{name: "a controller reacts meanwhile", scope: named(toys, "a"), want: "TimedOut at 2m0s", steps: []step{
			{put: all(a.synced().proof(v1alpha1.ProofWriteOrder))}, {at: 4 * second, put: all(a.progressing().unobserved())},
		}},
	})
}

func TestFailures(t *testing.T) {
	edited, written := a.at(2).unobserved(), a.at(2).writable().unobserved()
	retried := view(deployments, "web").failing().since(-time.Minute).evidence(v1alpha1.Evidence{Retry: v1alpha1.Retry{MaxSeconds: 1000}})
	runScripts(t, []script{
		{name: "an inferred error stands for the grace", scope: named(toys, "a"), want: "SyncFailed at 10s: other words", steps: []step{
			{put: all(a.failing())}, {at: 9 * second, put: all(a.failing().saying("other words"))},
		}},
		{name: "the grace adds up over retries", scope: named(toys, "a"), want: "SyncFailed at 14s", steps: []step{
			{put: all(a.failing())}, {at: 6 * second, put: all(a.progressing())}, {at: 10 * second, put: all(a.failing())},
		}},
		{name: "a push starts it again", scope: named(toys, "a"), want: "Passed at 18s", steps: []step{
			{put: all(a.failing())}, {at: 9 * second, put: all(a.at(2).failing())}, {at: 18 * second, put: all(a.at(2).synced())},
		}},
		{name: "the watch misses the recovery", scope: named(toys, "a"), policy: Policy{ErrorGrace: new(5 * second)}, want: "Passed at 5s",
			steps: []step{{put: all(a.failing())}, {at: second, put: all(a.synced()), stalled: true}}},
		{name: "an outage is no evidence", scope: named(toys, "a"), want: "Unreadable at 2m3s: the server is down", steps: []step{
			{put: all(a.failing())}, {at: 5 * second, err: errOutage},
		}},
		{name: "time runs out in the grace", scope: named(toys, "a"), timeout: 4 * second, want: "SyncFailed at 4s",
			steps: []step{{put: all(a.failing())}}},
		{name: "a final error", scope: named(toys, "a"), want: "SyncFailed at 0s", steps: []step{{put: all(a.stalled())}}},
		{name: "a final error that may be an older spec's", scope: named(toys, "a"), want: "SyncFailed at 10s",
			steps: []step{{put: all(edited.stalled())}}},
		{name: "a final error that comes after the push", scope: named(toys, "a"), want: "SyncFailed at 1s", steps: []step{
			{put: all(edited.progressing())}, {at: second, put: all(edited.stalled())},
		}},
		{name: "a final error of the first spec", scope: named(jobs, "j"), want: "SyncFailed at 0s",
			steps: []step{{put: all(view(jobs, "j").stalled().proof(v1alpha1.ProofFirstSpec))}}},
		{name: "an error written after the spec", scope: named(toys, "a"), want: "SyncFailed at 10s",
			steps: []step{{put: all(edited.failing().proof(v1alpha1.ProofWriteOrder))}}},
		{name: "a reported error", scope: named(toys, "a"), want: "SyncFailed at 0s", steps: []step{{put: all(a.writable().failing())}}},
		{name: "an old error is waited out", scope: named(toys, "a"), want: "SyncFailed at 2m0s", steps: []step{{put: all(written.failing())}}},
		{name: "an old error that changes", scope: named(toys, "a"), want: "SyncFailed at 1m0s: new", steps: []step{
			{put: all(written.failing())}, {at: time.Minute, put: all(written.failing().saying("new"))},
		}},
		{name: "through errors", scope: named(toys, "a"), policy: Policy{ThroughErrors: true}, want: "TimedOut at 2m0s",
			steps: []step{{put: all(a.stalled())}}},
		{name: "a controller's back-off is allowed for", scope: named(deployments, "web"), want: "SyncFailed at 1m9s",
			steps: []step{{put: all(retried)}}},
		{name: "unless the grace was set", scope: named(deployments, "web"), policy: Policy{ErrorGrace: new(10 * second)},
			want: "SyncFailed at 10s", steps: []step{{put: all(retried)}}},
	})
}

func TestPodChecks(t *testing.T) {
	web, pod, next, run := view(deployments, "web"), view(pods, "web-1"), view(pods, "web-2"), view(jobs, "nightly-1")
	beneath := func(name string, check Check) map[string]Check { return map[string]Check{name: check} }
	crash := beneath("web", Check{Waiting: "0 of 1 up", Causes: []tree.Cause{{Object: "pod/web-1", Reason: "CrashLoopBackOff", Fatal: true}}})
	unchecked := beneath("web", Check{Unchecked: errors.New("no pods")})
	replaced, outgoing := beneath("web-1", Check{Superseded: true}), beneath("web-1", Check{Superseded: true, Outgoing: true})
	awaitsAttempt, oldPods := beneath("web", Check{AwaitsAttempt: true}), beneath("web", Check{OldPods: 1})
	runScripts(t, []script{
		{name: "pods must stay up", scope: named(deployments, "web"), want: "Passed at 5s", steps: []step{
			{put: all(web.synced()), beneath: beneath("web", Check{Waiting: "not yet"})}, {at: 5 * second},
		}},
		{name: "a crash is waited for", scope: named(deployments, "web"), want: "TimedOut at 2m0s: 0 of 1 up",
			steps: []step{{put: all(web.synced()), beneath: crash}}},
		{name: "failing fast", scope: named(deployments, "web"), policy: Policy{FailFast: true}, want: "SyncFailed at 0s: CrashLoopBackOff",
			steps: []step{{put: all(web.progressing()), beneath: crash}}},
		{name: "pods that are never listed", scope: named(deployments, "web"), want: "Unreadable at 2m30s: unanswered",
			steps: []step{{put: all(web.synced()), beneath: beneath("web", Check{Stale: true})}}},
		{name: "pods that may not be read", scope: named(deployments, "web"), want: "Passed at 5s: gap PodsUnchecked",
			steps: []step{{put: all(web.synced()), beneath: unchecked}}},
		{name: "the same, strictly", scope: named(deployments, "web"), policy: strict, want: "Unproven at 5s",
			steps: []step{{put: all(web.synced()), beneath: unchecked}}},
		{name: "an earlier failure that a ConfigMap mends", scope: named(deployments, "web"), want: "Passed at 1m0s", steps: []step{
			{put: all(web.failing()), beneath: awaitsAttempt}, {at: time.Minute, put: all(web.synced())},
		}},
		{name: "an earlier failure that happens again", scope: named(deployments, "web"), want: "SyncFailed at 30s", steps: []step{
			{put: all(web.failing()), beneath: awaitsAttempt}, {at: 30 * second, beneath: beneath("web", Check{FailedAgain: true})},
		}},
		{name: "old pods", scope: named(deployments, "web"), want: "Passed at 0s", steps: []step{{put: all(web.synced()), beneath: oldPods}}},
		{name: "old pods, drained", scope: named(deployments, "web"), policy: Policy{Drained: true}, want: "Passed at 7s",
			steps: []step{{put: all(web.synced()), beneath: oldPods}, {at: 7 * second}}},
		{name: "a deletion includes the pods", scope: expecting(deleted, named(deployments, "web")), want: "Passed at 7s",
			steps: []step{{beneath: beneath("web", Check{Waiting: "its pods remain"})}, {at: 7 * second}}},
		{name: "a replaced pod is no failure", scope: live(pods), want: "Passed at 0s",
			steps: []step{{put: all(pod.stalled(), next.synced()), beneath: replaced}}},
		{name: "nor is it a success", scope: live(pods), want: "TimedOut at 2m0s", steps: []step{
			{put: all(pod.synced()), beneath: replaced}, {remove: all(pod.synced())},
		}},
		{name: "a rollout that is half way", scope: live(pods), policy: Policy{FailFast: true}, want: "Passed at 1m0s", steps: []step{
			{put: all(pod.failing(), next.synced()), beneath: outgoing}, {at: time.Minute, put: all(pod.deleting()), beneath: replaced},
		}},
		{name: "a pod's failure can arrive before the news that it is retried", scope: live(pods), want: "Passed at 1m0s", steps: []step{
			{put: all(pod.progressing())}, {put: all(pod.stalled())}, {at: second, beneath: replaced},
			{at: time.Minute, put: all(next.synced()), beneath: replaced},
		}},
		{name: "a failed pod that nothing replaces", scope: live(""), want: "SyncFailed at 2s", steps: []step{{put: all(pod.stalled())}}},
		{name: "an earlier run that is pruned stays replaced", scope: live(""), want: "Passed at 2s", steps: []step{
			{put: all(run.stalled(), web.progressing()), beneath: beneath("nightly-1", Check{Superseded: true})}, {},
			{at: second, remove: all(run.stalled())}, {at: 2 * second, put: all(web.synced())},
		}},
		{name: "a named pod counts though replaced", scope: named(pods, "web-1"), want: "SyncFailed at 0s",
			steps: []step{{put: all(pod.stalled()), beneath: replaced}}},
		{name: "a pod that labels brought in may crash", scope: live(""), want: "Passed at 1m0s", steps: []step{
			{put: all(pod.failing())}, {at: time.Minute, put: all(pod.synced())},
		}},
	})
}

func TestWhatCannotBeProven(t *testing.T) {
	periodic := toy("a").unproven()
	periodic.record.Evidence.Retry.MinSeconds = 60
	quiet := a.silent().evidence(v1alpha1.Evidence{MayNeverReport: true})
	implied, passive := live(toys), named(toys, "a", "b")
	implied.Implied, passive.Passive = true, true
	bForbidden := step{put: all(a.synced()), refused: map[string]error{"b": errRefused}}
	runScripts(t, []script{
		{name: "finished without proof", scope: named(toys, "a"), want: "Passed at 10s: Unverified", steps: []step{{put: all(a.unproven())}}},
		{name: "the same, strictly", scope: named(toys, "a"), policy: strict, want: "Unproven at 10s", steps: []step{{put: all(a.unproven())}}},
		{name: "a controller that looks once a minute", scope: named(toys, "a"), want: "Passed at 1m0s: Unverified", steps: []step{{put: all(periodic)}}},
		{name: "it then finds a change", scope: named(toys, "a"), want: "SyncFailed at 1m30s", steps: []step{
			{put: all(periodic)}, {at: 50 * second, put: all(a.progressing())}, {at: 90 * second, put: all(a.stalled())},
		}},
		{name: "a kind that may never report", scope: named(toys, "a"), want: "Passed at 30s: Unverified", steps: []step{{put: all(quiet)}}},
		{name: "its time counts from its own change", scope: named(toys, "a"), want: "Passed at 0s: Unverified",
			steps: []step{{put: all(quiet.changed(-time.Hour).since(-time.Hour))}}},
		{name: "a report ends the silence", scope: named(toys, "a"), want: "TimedOut at 2m0s", steps: []step{
			{put: all(quiet)}, {at: second, put: all(a.progressing())},
		}},
		{name: "a kind that must report", scope: named(toys, "a"), want: "TimedOut at 2m0s", steps: []step{{put: all(a.silent())}}},
		{name: "an autoscaler with no metrics", scope: named(toys, "a"), want: "Passed at 30s: Unverified",
			steps: []step{{put: all(a.failing().evidence(v1alpha1.Evidence{Inconclusive: true}))}}},
		{name: "a claim", scope: named(toys, "a"), want: "Passed at 0s: first consumer",
			steps: []step{{put: all(a.progressing()), beneath: map[string]Check{"a": {AwaitsConsumer: true}}}}},
		{name: "an object that opts out", scope: named(toys, "a", "b"), want: "Passed at 0s: a Skipped Excluded",
			steps: []step{{put: all(a.stalled().skipping(), b.synced())}}},
		{name: "one name is forbidden", scope: named(toys, "a", "b"), want: "Unproven at 0s", steps: []step{bForbidden}},
		{name: "nothing reports on its kind", scope: passive, want: "Passed at 0s: b Unverified Forbidden", steps: []step{bForbidden}},
		{name: "a deletion that cannot be seen", scope: expecting(deleted, named(toys, "a", "b")), want: "Unproven at 0s",
			steps: []step{{refused: bForbidden.refused}}},
		{name: "a forbidden set", scope: live(toys), want: "Unproven at 0s", steps: []step{{err: errRefused}}},
		{name: "a forbidden kind among all", scope: implied, want: "Unproven at 0s: gap Forbidden", steps: []step{{err: errRefused}}},
		{name: "nothing is bound", scope: named(toys, "a"), want: "NothingSelected at 0s: not bound", steps: []step{{err: errUnbound}}},
		{name: "nor is a deletion proven then", scope: expecting(deleted, live(toys)), want: "NothingSelected at 0s",
			steps: []step{{err: errUnbound}}},
	})
}

func TestWhatCannotBeReadNeverPasses(t *testing.T) {
	const partial = "the list is partial"
	runScripts(t, []script{
		{name: "a partial list", scope: live(""), want: "Unreadable at 2m3s: " + partial, steps: []step{{put: all(a.synced()), partial: partial}}},
		{name: "a partial list that becomes whole", scope: live(""), want: "Passed at 5s", steps: []step{
			{put: all(a.synced()), partial: partial}, {at: 5 * second},
		}},
		{name: "a partial list proves no deletion", scope: expecting(deleted, named(toys, "a")), want: "Unreadable at 2m3s",
			steps: []step{{partial: partial}}},
		{name: "an outage at the start", scope: named(toys, "a"), want: "Passed at 5s", steps: []step{
			{put: all(a.synced()), err: errOutage}, {at: 5 * second},
		}},
		{name: "a lost binding", scope: expecting(deleted, live(toys)), want: "Aborted at 0s: not bound", steps: []step{
			{put: all(a.synced())}, {err: errUnbound},
		}},
		{name: "a wrong token", scope: live(toys), want: "Aborted at 0s", steps: []step{{err: apierrors.NewUnauthorized("who?")}}},
	})
}

func TestObjectsThatComeAndGo(t *testing.T) {
	job, awaited, optional := view(jobs, "migrate"), Expect{Presence: Awaited}, Expect{Presence: Optional}
	runScripts(t, []script{
		{name: "not found", scope: named(toys, "a"), want: "ObjectMissing at 0s: not found", steps: []step{{}}},
		{name: "nothing selected", scope: live(toys), want: "NothingSelected at 0s", steps: []step{{}}},
		{name: "deleted", scope: named(toys, "a"), want: "ObjectMissing at 0s: deleted during the wait", steps: []step{
			{put: all(a.progressing())}, {remove: all(a.synced())},
		}},
		{name: "replaced", scope: named(toys, "a"), want: "ObjectMissing at 0s: created again", steps: []step{
			{put: all(a.progressing())}, {put: all(a.recreated().synced())},
		}},
		{name: "awaited", scope: expecting(awaited, named(toys, "a")), want: "Passed at 2s", steps: []step{
			{}, {at: second, put: all(a.at(5).progressing())}, {at: 2 * second, put: all(a.recreated().synced())},
		}},
		{name: "an awaited set", scope: expecting(awaited, live(toys)), want: "Passed at 1s", steps: []step{{}, {at: second, put: all(a.synced())}}},
		{name: "a live set", scope: live(toys), want: "Passed at 2s", steps: []step{
			{put: all(a.progressing())}, {put: all(b.progressing())}, {at: second, remove: all(a.progressing())}, {at: 2 * second, put: all(b.synced())},
		}},
		{name: "a hook that does not exist", scope: expecting(optional, named(toys, "a", "b")), want: "Passed at 0s: a Skipped",
			steps: []step{{put: all(b.synced())}}},
		{name: "a hook that has failed", scope: expecting(optional, named(jobs, "migrate")), want: "SyncFailed at 0s",
			steps: []step{{put: all(job.stalled())}}},
		{name: "a Job that its TTL removes", scope: named(jobs, "migrate"), want: "Passed at 0s", steps: []step{
			{put: all(job.progressing())}, {put: all(job.synced()), remove: all(job.synced())},
		}},
		{name: "a Job that was removed unseen", scope: named(jobs, "migrate"), want: "ObjectMissing at 0s: no state of it was seen", steps: []step{{}}},
		{name: "a Job that was removed unfinished", scope: named(jobs, "migrate"), want: "ObjectMissing at 10s: before it was seen to finish",
			steps: []step{{put: all(job.progressing())}, {remove: all(job.synced()), stalled: true}}},
		{name: "a failed Job that is gone at once", scope: live(jobs), want: "SyncFailed at 0s", steps: []step{
			{put: all(job.progressing())}, {remove: all(job.stalled())},
		}},
		{name: "a deletion", scope: expecting(deleted, named(toys, "a", "b")), want: "Passed at 2s", steps: []step{
			{put: all(a.stalled())}, {at: second, put: all(a.deleting())}, {at: 2 * second, put: all(a.recreated().synced())},
		}},
		{name: "a deletion with nothing left", scope: expecting(deleted, live(toys)), want: "Passed at 0s", steps: []step{{}}},
		{name: "a deletion that fails", scope: expecting(deleted, named(toys, "a")), want: "SyncFailed at 10s",
			steps: []step{{put: all(a.deleting().with(v1alpha1.ReasonErrorDeleting, v1alpha1.PhaseErrorDeleting))}}},
	})
}

// lookOnce reads each scope once.
func lookOnce(policy Policy, beneath map[string]Check, answers map[*Scope]Update) Decision {
	m, plan := New(policy, time.Time{}), Plan{Pods: &world{step: step{beneath: beneath}}}
	for scope := range answers {
		plan.Scopes = append(plan.Scopes, scope)
	}
	m.BeginRound(epoch.Add(time.Hour), "")
	m.Planned("", plan)
	for scope, answer := range answers {
		m.Observe(scope, answer, epoch.Add(time.Hour))
	}
	return m.Decide(epoch.Add(time.Hour))
}

func listOf(states ...state) Update { return (&world{states: states}).read() }

func TestTheLimitOfObjects(t *testing.T) {
	many := &follow.Snapshot[*v1alpha1.SyncState]{}
	for i := range MaxObjects {
		many.Items = append(many.Items, new(toy(fmt.Sprint("t", i)).synced().view()))
	}
	for _, want := range []Verdict{Passed, Aborted} {
		if d := lookOnce(Policy{}, nil, map[*Scope]Update{live(toys): {Snapshot: many}}); d.Verdict != want {
			t.Errorf("with %d objects got %s, want %s", len(many.Items), d.Verdict, want)
		}
		many.Items = append(many.Items, new(a.synced().view()))
	}
}

func TestReporters(t *testing.T) {
	own, reporter := live(pods), live(pods+"~lb")
	reporter.ImpliedReporter = true
	both := listOf(view(pods, "old").synced(), view(pods, "new").synced())
	d := lookOnce(Policy{}, map[string]Check{"old": {Superseded: true}}, map[*Scope]Update{
		own: both, reporter: listOf(view(pods+"~lb", "old").stalled(), view(pods+"~lb", "new").synced()),
	})
	if d.Verdict != Passed || len(d.Objects) != 2 {
		t.Errorf("got %s: %s, want the two views of the pod that is not replaced to pass", d.Verdict, describe(&d.Status))
	}
	for policy, want := range map[Policy]Verdict{{}: Passed, strict: Unproven} {
		d := lookOnce(policy, nil, map[*Scope]Update{own: both, reporter: {Err: errRefused}})
		if d.Verdict != want || len(d.Gaps) != 1 {
			t.Errorf("with a forbidden reporter and %+v got %s: %s, want %s and a gap", policy, d.Verdict, describe(&d.Status), want)
		}
	}
}

func TestAJobThatItsTTLMayHaveRemoved(t *testing.T) {
	job := &unstructured.Unstructured{Object: map[string]any{"spec": map[string]any{"ttlSecondsAfterFinished": int64(0)}}}
	both := expecting(Expect{Presence: Awaited, Manifest: job}, named(jobs, "gone", "kept"))
	runScripts(t, []script{
		{name: "beside nothing", scope: both, want: "TimedOut at 2m0s", steps: []step{{}}},
		{name: "beside the rest of its manifest", scope: both, want: "Passed at 35s: gone Unverified", steps: []step{
			{}, {at: 5 * second, put: all(view(jobs, "kept").synced().applied())},
		}},
	})
}

func TestAFailureWaitsForTheOtherReads(t *testing.T) {
	early, late := named(toys, "a"), named(jobs, "j")
	for name, first := range map[string]Update{"failed": listOf(a.stalled()), "missing": listOf()} {
		begin := func(t *testing.T) *Machine {
			m := New(Policy{}, epoch.Add(time.Hour))
			m.BeginRound(epoch, "")
			m.Planned("", Plan{Scopes: []*Scope{early, late}})
			m.Observe(early, first, epoch)
			if d := m.Decide(epoch); d.Verdict != "" || d.NewRound || !d.RecheckAt.Equal(epoch.Add(reportPatience)) {
				t.Fatalf("got %+v before the second answer, want a wait for it", d)
			}
			return m
		}
		t.Run(name+", and the other has failed", func(t *testing.T) {
			m := begin(t)
			m.Observe(late, listOf(view(jobs, "j").stalled()), epoch)
			if d := m.Decide(epoch); d.Verdict != SyncFailed || d.Objects[1].Outcome != Failed {
				t.Errorf("got %q: %s, want the Job's failure", d.Verdict, describe(&d.Status))
			}
		})
		t.Run(name+", and the other never answers", func(t *testing.T) {
			want := map[string]Verdict{"failed": SyncFailed, "missing": ObjectMissing}[name]
			if d := begin(t).Decide(epoch.Add(reportPatience)); d.Verdict != want {
				t.Errorf("got %q: %s, want %s", d.Verdict, describe(&d.Status), want)
			}
		})
	}
}

func TestAJobOfADeployerThatIsAtWork(t *testing.T) {
	job := view(jobs, "migrate")
	scope := expecting(Expect{Presence: Optional}, named(jobs, "migrate", "other"))
	other := view(jobs, "other")
	descent := Descent{Children: map[Ref]Child{{Resource: jobs, Namespace: "ns", Name: "migrate"}: {StaleBefore: epoch.Add(-time.Minute)}}}
	old, current := job.stalled().changed(-time.Hour), job.stalled().changed(0)
	replaced := func(going step) []step {
		return []step{{put: all(old, other.progressing())}, going, {at: 5 * second, put: all(job.recreated().synced(), other.synced())}}
	}
	runScripts(t, []script{
		{name: "the last revision's has failed and is deleted", scope: scope, descent: descent, want: "Passed at 5s: migrate Synced",
			steps: replaced(step{at: second, remove: all(old)})},
		{name: "this revision's has failed and is deleted", scope: scope, descent: descent, want: "SyncFailed at 1s", steps: []step{
			{put: all(job.progressing(), other.progressing())}, {at: second, remove: all(current)},
		}},
	})
}
