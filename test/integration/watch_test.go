package integration

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	clientfeatures "k8s.io/client-go/features"
	clientfeaturestesting "k8s.io/client-go/features/testing"
	"k8s.io/client-go/tools/cache"
	watchtools "k8s.io/client-go/tools/watch"
	runtimecache "sigs.k8s.io/controller-runtime/pkg/cache"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/generated/clientset/versioned/scheme"
)

func TestInformersFollowEveryKind(t *testing.T) {
	widgets := newKind(t, kind{})
	d := serve(t, setup{entries: []string{widgets.entry(usualState, "")}, replicas: 2, proxied: true})
	starters := map[string]func(*testing.T, string) func() map[string]string{
		"controller-runtime": func(t *testing.T, ns string) func() map[string]string {
			c := must(runtimecache.New(plane.Admin, runtimecache.Options{Scheme: scheme.Scheme, DefaultNamespaces: map[string]runtimecache.Config{ns: {}}}))(t)
			go func() { _ = c.Start(t.Context()) }()
			check(t, same(c.WaitForCacheSync(t.Context()), true))
			return func() map[string]string {
				var list v1alpha1.SyncStateList
				check(t, c.List(t.Context(), &list))
				verdicts := map[string]string{}
				for _, state := range list.Items {
					verdicts[state.Name] = verdict(&state)
				}
				return verdicts
			}
		},
	}
	for _, streaming := range []bool{true, false} {
		starters[fmt.Sprint("generated, WatchListClient=", streaming)] = func(t *testing.T, ns string) func() map[string]string {
			clientfeaturestesting.SetFeatureDuringTest(t, clientfeatures.WatchListClient, streaming)
			return startInformer(t, admin, ns)
		}
	}
	for name, start := range starters {
		t.Run(name, func(t *testing.T) {
			ns := newNamespace(t)
			seen := start(t, ns)
			check(t, same(seen(), map[string]string{}))
			robot, widget := toys.create(t, ns, "robot"), widgets.create(t, ns, "one")
			widget.markSynced(t)
			eventually(t, func() error {
				return same(seen(), map[string]string{robot.viewName(): "False/NeverSynced", widget.viewName(): "True/Synced"})
			})
			d.proxy.breakWatches(true)
			robot.delete(t)
			widget.changeSpec(t)
			eventually(t, func() error { return same(seen(), map[string]string{widget.viewName(): "False/GenerationBehind"}) })
		})
	}
}

func TestRetryWatcherResumesAcrossTimeouts(t *testing.T) {
	widgets := newKind(t, kind{})
	serve(t, setup{entries: []string{widgets.entry(usualState, "")}, replicas: 2})
	ns := newNamespace(t)
	opened := make(chan struct{}, 100)
	watcher := must(watchtools.NewRetryWatcherWithContext(t.Context(), cursor(t, ns), &cache.ListWatch{
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			options.TimeoutSeconds = new(int64(1))
			opened <- struct{}{}
			return admin.SyncstateV1alpha1().SyncStates(ns).Watch(ctx, options)
		},
	}))(t)
	defer watcher.Stop()
	for i, k := range []*kind{toys, widgets, toys} {
		receive(t, opened)
		expect(t, watcher, "ADDED "+k.create(t, ns, fmt.Sprint("o", i)).name+" False/NeverSynced")
	}
}

func TestObjectsEnterAndLeaveSelections(t *testing.T) {
	serve(t, setup{})
	ns := newNamespace(t)
	robot := toys.create(t, ns, "robot")
	from := cursor(t, "")
	unsynced := openWatch(t, admin, ns, metav1.ListOptions{FieldSelector: "synced=false"})
	labelled := openWatch(t, admin, "", metav1.ListOptions{LabelSelector: "of=" + ns, ResourceVersion: from})
	expect(t, unsynced, "ADDED robot False/NeverSynced")

	robot.patch(t, "metadata: {labels: {of: "+ns+"}}")
	robot.markSynced(t)
	robot.changeSpec(t)
	unlabelled := robot.patch(t, "metadata: {labels: null}")
	robot.delete(t)
	expect(t, unsynced, "MODIFIED robot False/NeverSynced", "DELETED robot False/NeverSynced", "ADDED robot False/GenerationBehind", "MODIFIED robot False/GenerationBehind", "DELETED robot False/GenerationBehind")
	left := expect(t, labelled, "ADDED robot False/NeverSynced", "MODIFIED robot True/Synced", "MODIFIED robot False/GenerationBehind", "DELETED robot False/GenerationBehind")
	check(t, same(versionOf(left), unlabelled.GetResourceVersion()))

	// A cursor from a wider list serves a narrower watch.
	expect(t, openWatch(t, admin, ns, metav1.ListOptions{FieldSelector: "metadata.name=" + robot.viewName() + ",synced=true", ResourceVersion: from}), "ADDED robot True/Synced", "DELETED robot True/Synced")
}

func TestBookmarksAndInitialEvents(t *testing.T) {
	serve(t, setup{})
	ns := newNamespace(t)
	streaming := metav1.ListOptions{SendInitialEvents: new(true), ResourceVersionMatch: metav1.ResourceVersionMatchNotOlderThan, AllowWatchBookmarks: true}
	empty := openWatch(t, admin, ns, streaming)
	expect(t, empty, "BOOKMARK true")
	robot := toys.create(t, ns, "robot")
	from := versionOf(expect(t, empty, "ADDED robot False/NeverSynced", "BOOKMARK"))
	expect(t, openWatch(t, admin, ns, streaming), "ADDED robot False/NeverSynced", "BOOKMARK true")

	streaming.SendInitialEvents, streaming.AllowWatchBookmarks = new(false), false
	fromNow := openWatch(t, admin, ns, streaming)
	robot.markSynced(t)
	expect(t, fromNow, "MODIFIED robot True/Synced")
	expect(t, openWatch(t, admin, ns, metav1.ListOptions{ResourceVersion: from, TimeoutSeconds: new(int64(1))}), "MODIFIED robot True/Synced", "END")
}

func TestUnplaceableVersionsEndAWatchAndRefreshAList(t *testing.T) {
	widgets := newKind(t, kind{})
	serve(t, setup{entries: []string{widgets.entry(usualState, "")}})
	ns := newNamespace(t)
	robot := toys.create(t, ns, "robot")
	good, plain := cursor(t, ns), robot.view(t).ResourceVersion
	const oneKind = "spec.target.resource=toys.example.com"
	foreign := get(t, apiPath+"/clustersyncstates").list(t).ResourceVersion

	for name, options := range map[string]metav1.ListOptions{
		"garbled":                    {ResourceVersion: "what?"},
		"damaged":                    {ResourceVersion: good[:len(good)-8] + "AAAAAAAA"},
		"cut short":                  {ResourceVersion: good[:10]},
		"foreign":                    {ResourceVersion: foreign},
		"oversized":                  {ResourceVersion: "c1." + strings.Repeat("A", 100_000)},
		"an object's, for two kinds": {ResourceVersion: plain},
		"too old":                    {ResourceVersion: "1", FieldSelector: oneKind},
		"from the future":            {ResourceVersion: "99999999999", FieldSelector: oneKind},
		"beyond 64 bits":             {ResourceVersion: strings.Repeat("9", 30), FieldSelector: oneKind},
		"negative":                   {ResourceVersion: "-5", FieldSelector: oneKind},
	} {
		t.Run(name, func(t *testing.T) {
			expect(t, openWatch(t, admin, ns, options), "ERROR 410", "END")
			check(t, same(len(must(admin.SyncstateV1alpha1().SyncStates(ns).List(t.Context(), options))(t).Items), 1))
		})
	}
	robot.markSynced(t)
	expect(t, openWatch(t, admin, ns, metav1.ListOptions{ResourceVersion: plain, FieldSelector: oneKind}), "MODIFIED robot True/Synced")
	check(t, get(t, apiPath+"/syncstates?resourceVersionMatch=Exact&resourceVersion="+url.QueryEscape(good)).is(http.StatusGone))
}

func TestKubectlWatchesAndWaitsWithAPermissionOnOneName(t *testing.T) {
	d := serve(t, setup{})
	ns := newNamespace(t)
	robot, hidden := toys.create(t, ns, "robot"), toys.create(t, ns, "hidden")
	u := newUser(t, ns, rule("syncstates", "get, list, watch", `"`+robot.viewName()+`"`))
	all := shell(t, "exec kubectl get syncstates -A -w")
	one := u.shell(t, "exec kubectl get syncstate %s -n %s -w", robot.viewName(), ns)
	waiting := u.shell(t, "exec kubectl wait --for=condition=Synced syncstate/%s -n %s --timeout=80s", robot.viewName(), ns)
	eventually(t, func() error { return same(metric(t, d.replicas[0], "syncstate_watchers "), 3) })

	hidden.markSynced(t)
	robot.markSynced(t)
	waiting.ends(t, 0, "condition met")
	eventually(t, func() error {
		return holds(squeeze(all.printed(t)), hidden.viewName()+" True", robot.viewName()+" True")
	})
	eventually(t, func() error {
		return holds(squeeze(one.printed(t)), robot.viewName()+" False", robot.viewName()+" True")
	})
	check(t, lacks(one.printed(t), "hidden"))
	check(t, same(strings.Count(all.printed(t), "NAMESPACE"), 1))

	u.shell(t, "kubectl get syncstates -n %s -w", ns).ends(t, 1, "Forbidden")
	for _, selector := range []string{"metadata.name=" + robot.viewName() + ",spec.target.name=hidden", "metadata.name=" + robot.viewName() + ",metadata.name=" + hidden.viewName()} {
		answer := call(t, u.Config, http.MethodGet, apiPath+"/namespaces/"+ns+"/syncstates?fieldSelector="+url.QueryEscape(selector), "", "")
		check(t, lacks(answer.body, `"items":[{`))
	}
}

func TestAWideWatchGoesOnWhileBindingsComeAndGo(t *testing.T) {
	serve(t, setup{})
	widgets, ns := newKind(t, kind{}), newNamespace(t)
	robot := toys.create(t, ns, "robot")
	widgets.create(t, ns, "one")
	watcher := openWatch(t, admin, ns, metav1.ListOptions{ResourceVersion: cursor(t, ns)})

	name := widgets.bind(t, usualState)
	expect(t, watcher, "ADDED one False/NeverSynced")
	deleteBinding(t, name)
	expect(t, watcher, "DELETED one False/NeverSynced")
	robot.markSynced(t)
	expect(t, watcher, "MODIFIED robot True/Synced")
}
