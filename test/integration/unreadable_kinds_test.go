package integration

import (
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func TestTheServerIsReadyWhileKindsAreMissingForbiddenOrSlow(t *testing.T) {
	missing, forbidden, slow := nameKind(kind{}), newKind(t, kind{}), newKind(t, kind{})
	missing.grant(t, true)
	forbidden.revoke(t)
	ns := newNamespace(t)
	robot, locked, late := toys.create(t, ns, "robot"), forbidden.create(t, ns, "one"), slow.create(t, ns, "one")

	d := serve(t, setup{proxied: true, entries: []string{missing.entry(usualState, ""), forbidden.entry(usualState, ""), slow.entry(usualState, "")}})
	answer := make(chan struct{})
	d.proxy.intercept(t, func(r *http.Request) bool { return strings.HasPrefix(r.URL.Path, "/apis/"+slow.group) }, func(w http.ResponseWriter, r *http.Request, forward http.Handler) {
		select {
		case <-answer:
			forward.ServeHTTP(w, r)
		case <-r.Context().Done():
		}
	})
	// Only a replica that starts now meets the slow kind with an empty cache. It becomes ready.
	old := d.replicas[0]
	d.replicas[0] = d.start(t, "--initial-load-timeout=1s")
	front.Route(d.replicas...)
	old.Stop()

	check(t, same(len(get(t, toys.collection(ns)).list(t).Items), 1))
	check(t, same(len(get(t, missing.collection(ns)).list(t).Items), 0))
	check(t, get(t, forbidden.collection(ns)).is(http.StatusServiceUnavailable, "verbs: [get, list, watch]"))
	check(t, get(t, locked.subresource()).is(http.StatusServiceUnavailable, "verbs: [get, list, watch]"))
	partial := get(t, everything(ns)+"?resourceVersion=0&timeout=2s")
	check(t, same(partial.reasons(t), map[string]string{robot.viewName(): "NeverSynced"}))
	check(t, holds(partial.warnings(), "the list is partial", forbidden.resource(), slow.resource()))

	close(answer)
	missing.install(t)
	forbidden.grant(t, true)
	appeared := missing.create(t, ns, "one")
	eventually(t, func() error {
		list := get(t, everything(ns))
		return errors.Join(list.is(http.StatusOK, locked.viewName(), late.viewName(), appeared.viewName()), same(list.warnings(), ""))
	})
}

func TestAKindThatBecomesUnreadableKeepsItsLastEntriesUnknown(t *testing.T) {
	serve(t, setup{})
	widgets := newKind(t, kind{})
	widgets.bind(t, usualState)
	ns := newNamespace(t)
	robot, widget := toys.create(t, ns, "robot"), widgets.create(t, ns, "one")
	widget.markSynced(t)
	before := cursor(t, ns)
	wide := openWatch(t, admin, ns, metav1.ListOptions{ResourceVersion: before})
	untouched := openWatch(t, admin, ns, metav1.ListOptions{ResourceVersion: before, FieldSelector: "spec.target.resource=toys.example.com"})

	widgets.revoke(t)
	expect(t, wide, "ERROR 410", "END")
	for _, query := range []string{"", "?resourceVersion=0", "?fieldSelector=synced%3Dfalse"} {
		list := get(t, everything(ns)+query)
		check(t, same(list.reasons(t), map[string]string{robot.viewName(): "NeverSynced", widget.viewName(): "Unreadable"}))
		check(t, holds(list.warnings(), "partial", widgets.resource()))
	}
	check(t, get(t, widget.subresource()+"?resourceVersion=0").is(http.StatusServiceUnavailable))
	expect(t, openWatch(t, admin, ns, metav1.ListOptions{ResourceVersion: before}), "ERROR 410")
	shell(t, "kubectl syncstate get -n %s", ns).ends(t, 1, "Unreadable", "the list is partial")
	check(t, same(metric(t, serving.replicas[0], `syncstate_feed_healthy{resource="`+widgets.resource()), 0))

	during := openWatch(t, admin, ns, metav1.ListOptions{ResourceVersion: cursor(t, ns)})
	robot.markSynced(t)
	expect(t, during, "MODIFIED robot True/Synced")
	expect(t, untouched, "MODIFIED robot True/Synced")
	widgets.grant(t, true)
	expect(t, during, "ERROR 410", "END")
	eventually(t, func() error {
		return same(get(t, everything(ns)).reasons(t), map[string]string{robot.viewName(): "Synced", widget.viewName(): "Synced"})
	})
}

func TestAKindWhoseVersionIsNoLongerServedDoesNotVanish(t *testing.T) {
	serve(t, setup{})
	widgets, ns := newKind(t, kind{}), newNamespace(t)
	widget := widgets.create(t, ns, "one")
	widget.setStatus(t, "{syncStatus: {phase: Error}}")
	name := createBinding(t, widgets.spec(usualState, "version: v1"))
	awaitBinding(t, name, "Bound")
	eventually(t, func() error { return get(t, everything(ns)).is(http.StatusOK, `"reason":"Error"`) })

	onlyV2 := "versions: [{name: v2, served: true, storage: false, schema: {openAPIV3Schema: " + freeStatus + "}}, {name: v1, served: false"
	apply(t, strings.Replace(widgets.crd(), "versions: [{name: v1, served: true", onlyV2, 1))
	awaitBinding(t, name, "VersionNotServed")
	for _, query := range []string{"", "?resourceVersion=0", "?fieldSelector=synced%3Dfalse"} {
		list := get(t, everything(ns)+query)
		check(t, same(list.reasons(t), map[string]string{widget.viewName(): "Unreadable"}))
		check(t, holds(list.warnings(), "the list is partial", widgets.resource(), "not served in version v1"))
	}
	for _, path := range []string{widget.subresource(), widget.inCollection(), widgets.collection(ns), kindPath(ns, widgets.resource())} {
		check(t, get(t, path).is(http.StatusServiceUnavailable, "not served in version v1"))
	}
	check(t, same(boundList(t, plane.Admin, "").Resources[widgets.resource()].Unservable, true))
	check(t, holds(must(serving.replicas[0].Get(t.Context(), "/metrics"))(t), `syncstate_feed_healthy{resource="`+widgets.resource()+`"} 0`))

	setBinding(t, name, widgets.spec(usualState, "version: v2"))
	eventually(t, func() error { return get(t, everything(ns)).is(http.StatusOK, `"reason":"Error"`) })
}

func isMetadataList(r *http.Request) bool {
	return isAboutTargets(r) && strings.Contains(r.Header.Get("Accept"), "PartialObjectMetadataList")
}

func TestOneFailedListIsThatRequestsAlone(t *testing.T) {
	d := serve(t, setup{proxied: true})
	ns := newNamespace(t)
	robot := toys.create(t, ns, "robot")
	watcher := openWatch(t, admin, ns, metav1.ListOptions{ResourceVersion: cursor(t, ns)})
	restore := d.proxy.intercept(t, isMetadataList, func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		w.WriteHeader(http.StatusInternalServerError)
	})
	check(t, same(get(t, everything(ns)).reasons(t), map[string]string{robot.viewName(): "Unreadable"}))
	restore()
	robot.markSynced(t)
	expect(t, watcher, "MODIFIED robot True/Synced")
	check(t, same(get(t, everything(ns)).reasons(t), map[string]string{robot.viewName(): "Synced"}))
}

func TestAListThatSpansAChangeOfBindingKeepsTheKind(t *testing.T) {
	d := serve(t, setup{proxied: true})
	widgets, ns := newKind(t, kind{}), newNamespace(t)
	name, widget := widgets.bind(t, usualState), widgets.create(t, ns, "one")
	held, release := make(chan struct{}, 10), make(chan struct{})
	d.proxy.intercept(t, isMetadataList, func(w http.ResponseWriter, r *http.Request, forward http.Handler) {
		held <- struct{}{}
		select {
		case <-release:
			forward.ServeHTTP(w, r)
		case <-r.Context().Done():
		}
	})
	answers := make(chan response, 1)
	go func() {
		answer, _ := tryCall(t.Context(), plane.Admin, http.MethodGet, widgets.collection(ns), "", "")
		answers <- answer
	}()
	receive(t, held)
	setBinding(t, name, widgets.spec(observedState, ""))
	awaitBinding(t, name, "Bound")
	close(release)
	check(t, same(receive(t, answers).reasons(t), map[string]string{widget.viewName(): "NeverSynced"}))
}

func TestABrokenConversionWebhookStaysWithItsKind(t *testing.T) {
	serve(t, setup{})
	widgets := newKind(t, kind{})
	ns := newNamespace(t)
	robot, widget := toys.create(t, ns, "robot"), widgets.create(t, ns, "one")
	twoVersions := func(conversion string) string {
		return strings.Replace(widgets.crd(), "versions: [", fmt.Sprintf("conversion: %s, versions: [{name: v2, served: true, storage: false, subresources: {status: {}}, schema: {openAPIV3Schema: %s}}, ", conversion, freeStatus), 1)
	}
	apply(t, twoVersions("{strategy: None}"))
	awaitBinding(t, createBinding(t, widgets.spec(usualState, "version: v2")), "Bound")
	check(t, same(len(get(t, everything(ns)).list(t).Items), 2))

	broken := serveTLS(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { http.Error(w, secret, http.StatusInternalServerError) }))
	defer broken.Close()
	apply(t, twoVersions(fmt.Sprintf("{strategy: Webhook, webhook: {conversionReviewVersions: [v1], clientConfig: {url: %q, caBundle: %s}}}", broken.URL, base64.StdEncoding.EncodeToString(plane.CA.Cert))))
	eventually(t, func() error {
		return get(t, widget.subresource()).is(http.StatusServiceUnavailable, "conversion webhook")
	})
	eventually(t, func() error { return get(t, everything(ns)).is(http.StatusOK, "Unreadable") })
	check(t, robot.write(t, finished).is(http.StatusOK))
	eventually(t, func() error {
		list := get(t, everything(ns))
		if err := list.is(http.StatusOK); err != nil {
			return err
		}
		return errors.Join(same(list.reasons(t), map[string]string{robot.viewName(): "Synced", widget.viewName(): "Unreadable"}), holds(list.warnings(), widgets.resource()))
	})

	apply(t, twoVersions("{strategy: None}"))
	eventually(t, func() error { return get(t, widgets.collection(ns)).is(http.StatusOK, "NeverSynced") })
}
