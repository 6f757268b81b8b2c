package integration

import (
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	informers "github.com/syncstate/syncstate/pkg/generated/informers/externalversions/syncstate/v1alpha1"
)

// kindPath is where one kind is listed and watched.
func kindPath(namespace, resource string) string {
	if namespace == "" {
		return apiPath + "/" + resource
	}
	return apiPath + "/namespaces/" + namespace + "/" + resource
}

func TestOneKindUnderItsOwnPermission(t *testing.T) {
	widgets, globals := newKind(t, kind{}), newKind(t, kind{clusterScoped: true})
	d := serve(t, setup{proxied: true, entries: []string{widgets.entry(usualState, ""), globals.entry(usualState, "")}})
	ns := newNamespace(t)
	robot, ball, hidden := toys.create(t, ns, "robot"), toys.create(t, ns, "ball"), widgets.create(t, ns, "hidden")
	globals.create(t, "", "global")
	ball.patch(t, "metadata: {labels: {shape: round}}")
	ball.markSynced(t)
	awaitBinding(t, createBinding(t, "reporter: audit, "+toys.spec("{type: annotation, verbosity: phase}", "")), "Bound")
	tenant := newUser(t, ns, rule(toys.resource()+", "+globals.resource()+", dolls.example.com", "list, watch"))
	path := kindPath(ns, toys.resource())

	t.Run("selectors", func(t *testing.T) {
		for query, want := range map[string][]string{
			"":                             {"ball", "robot"},
			"labelSelector=shape":          {"ball"},
			"fieldSelector=synced%3Dfalse": {"robot"},
			"fieldSelector=" + url.QueryEscape("metadata.name=robot"):                            {"robot"},
			"fieldSelector=" + url.QueryEscape("metadata.name="+hidden.viewName()):               nil,
			"fieldSelector=" + url.QueryEscape("spec.target.resource="+widgets.resource()):       nil,
			"fieldSelector=" + url.QueryEscape("spec.target.resource="+toys.resource()+"~audit"): nil,
		} {
			list := call(t, tenant.Config, http.MethodGet, path+"?"+query, "", "")
			if err := same(slices.Sorted(maps.Keys(list.reasons(t))), want); err != nil {
				t.Errorf("%s: %v", query, err)
			}
			must(strconv.ParseUint(list.list(t).ResourceVersion, 10, 64))(t)
		}
	})

	t.Run("a Table", func(t *testing.T) {
		table := call(t, tenant.Config, http.MethodGet, path, "", "", "Accept", "application/json;as=Table;g=meta.k8s.io;v=v1")
		check(t, table.is(http.StatusOK, `"cells":["ball","True"`, `"cells":["robot","False"`))
	})

	t.Run("scopes and refusals", func(t *testing.T) {
		check(t, get(t, kindPath("", toys.resource())).is(http.StatusOK, `"kind":"SyncStateList"`, `"namespace":"`+ns))
		check(t, get(t, kindPath("", globals.resource())).is(http.StatusOK, `"kind":"ClusterSyncStateList"`, `"name":"global"`))
		// A Role in a namespace must not reach a cluster-scoped kind.
		check(t, call(t, tenant.Config, http.MethodGet, kindPath(ns, globals.resource()), "", "").is(http.StatusNotFound, "cluster-scoped"))
		for _, query := range []string{"", "?watch=true"} {
			unbound := call(t, tenant.Config, http.MethodGet, kindPath(ns, "dolls.example.com")+query, "", "")
			check(t, unbound.is(http.StatusNotFound, string(v1alpha1.CauseKindNotBound)))
		}
		check(t, get(t, path+"/robot").is(http.StatusNotFound, "the only path below a kind"))
		check(t, call(t, plane.Admin, http.MethodDelete, path, "", "").is(http.StatusMethodNotAllowed))
		check(t, holds(kubectl(t, "get", "syncstate", "-n", ns), robot.viewName(), hidden.viewName(), toys.resource()+"~audit:robot"))
	})

	t.Run("reporters share one upstream watch", func(t *testing.T) {
		check(t, get(t, kindPath(ns, toys.resource()+"~audit")).is(http.StatusOK, `"name":"robot"`))
		eventually(t, func() error {
			open, _ := d.proxy.watchCounts()
			return same(open, len([]*kind{toys, widgets, globals}))
		})
	})

	t.Run("watches and an informer", func(t *testing.T) {
		client := clientset(tenant.Config).SyncstateV1alpha1().SyncStates(ns).OfKind(toys.resource())
		from := must(client.List(t.Context(), metav1.ListOptions{}))(t).ResourceVersion
		streaming := must(client.Watch(t.Context(), metav1.ListOptions{
			SendInitialEvents: new(true), ResourceVersionMatch: metav1.ResourceVersionMatchNotOlderThan, AllowWatchBookmarks: true,
		}))(t)
		defer streaming.Stop()
		expect(t, streaming, "ADDED robot False/NeverSynced", "ADDED ball True/Synced", "BOOKMARK true")
		informer := informers.NewSyncStateInformerOfKind(clientset(tenant.Config), toys.resource(), ns, informers.KindInformerOptions{})
		go informer.RunWithContext(t.Context())
		eventually(t, func() error { return same(informer.HasSynced(), true) })

		hidden.markSynced(t)
		ball.delete(t)
		resumed := must(client.Watch(t.Context(), metav1.ListOptions{ResourceVersion: from}))(t)
		defer resumed.Stop()
		expect(t, resumed, "DELETED ball True/Synced")
		expect(t, streaming, "DELETED ball True/Synced")
		eventually(t, func() error { return same(informer.GetStore().ListKeys(), []string{ns + "/robot"}) })

		withCursor := must(client.Watch(t.Context(), metav1.ListOptions{ResourceVersion: cursor(t, ns)}))(t)
		defer withCursor.Stop()
		expect(t, withCursor, "ERROR 410", "END")
	})
}
