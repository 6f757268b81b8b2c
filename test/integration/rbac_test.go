package integration

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
)

func TestRBACMatrix(t *testing.T) {
	widgets := newKind(t, kind{})
	d := serve(t, setup{entries: []string{widgets.entry(usualState, "")}})
	awaitBinding(t, createBinding(t, "reporter: audit, "+toys.spec("{type: annotation, verbosity: phase}", "")), "Bound")
	ns, other := newNamespace(t), newNamespace(t)
	robot, ball, far, widget := toys.create(t, ns, "robot"), toys.create(t, ns, "ball"), toys.create(t, other, "robot"), widgets.create(t, ns, "one")

	const all, everything = "get, update, patch", "get, list, watch, update, patch"
	requests := map[string]struct{ method, path string }{
		"get":             {http.MethodGet, robot.subresource()},
		"patch":           {http.MethodPatch, robot.subresource()},
		"get-sibling":     {http.MethodGet, ball.subresource()},
		"get-far":         {http.MethodGet, far.subresource()},
		"get-widget":      {http.MethodGet, widget.subresource()},
		"c-get":           {http.MethodGet, robot.inCollection()},
		"c-get-widget":    {http.MethodGet, widget.inCollection()},
		"c-patch":         {http.MethodPatch, robot.inCollection()},
		"c-status":        {http.MethodPatch, robot.inCollection() + "/status"},
		"c-list":          {http.MethodGet, apiPath + "/namespaces/" + ns + "/syncstates"},
		"c-list-robot":    {http.MethodGet, apiPath + "/namespaces/" + ns + "/syncstates?fieldSelector=metadata.name%3D" + robot.viewName()},
		"c-list-all":      {http.MethodGet, apiPath + "/syncstates"},
		"c-list-global":   {http.MethodGet, apiPath + "/clustersyncstates"},
		"k-list":          {http.MethodGet, kindPath(ns, toys.resource())},
		"k-list-robot":    {http.MethodGet, kindPath(ns, toys.resource()) + "?fieldSelector=metadata.name%3Drobot"},
		"k-list-all":      {http.MethodGet, kindPath("", toys.resource())},
		"k-list-widgets":  {http.MethodGet, kindPath(ns, widgets.resource())},
		"k-list-reporter": {http.MethodGet, kindPath(ns, toys.resource()+"~audit")},
		// The version is too old, so a permitted watch ends at once.
		"k-watch": {http.MethodGet, kindPath(ns, toys.resource()) + "?watch=true&resourceVersion=1"},
	}
	shipped := func(role string) *user {
		u := newUser(t, ns)
		kubectl(t, "create", "clusterrolebinding", u.account(), "--clusterrole", role, "--serviceaccount", "default:"+u.account())
		awaitAccess(t, u.name, access{Verb: "list", Group: "syncstate.dev", Resource: "syncstates"}, true)
		return u
	}
	const reads = "get get-sibling get-far get-widget c-get c-get-widget c-list c-list-robot c-list-all c-list-global"
	for name, grant := range map[string]struct {
		user    *user
		allowed string
	}{
		"nothing":                {newUser(t, ns), ""},
		"target's own group":     {newUser(t, ns, "{apiGroups: [example.com], resources: [toys, toys/status, toys/syncstate], verbs: ['*']}"), ""},
		"one kind":               {newUser(t, ns, rule("toys.example.com/syncstate", all)), "get patch get-sibling"},
		"one kind, read-only":    {newUser(t, ns, rule("toys.example.com/syncstate", "get")), "get get-sibling"},
		"one kind, one name":     {newUser(t, ns, rule("toys.example.com/syncstate", all, "robot")), "get patch"},
		"one kind, anywhere":     {newUser(t, "", rule("toys.example.com/syncstate", all)), "get patch get-sibling get-far"},
		"collection":             {newUser(t, ns, rule("syncstates", everything)), "c-get c-get-widget c-patch c-list c-list-robot"},
		"collection, read":       {newUser(t, ns, rule("syncstates", "get, list, watch")), "c-get c-get-widget c-list c-list-robot"},
		"collection, a name":     {newUser(t, ns, rule("syncstates", everything, `"`+robot.viewName()+`"`)), "c-get c-patch c-list-robot"},
		"status":                 {newUser(t, ns, rule("syncstates/status", all)), "c-status"},
		"list of a kind":         {newUser(t, ns, rule("toys.example.com", "list")), "k-list k-list-robot"},
		"watch of a kind":        {newUser(t, ns, rule("toys.example.com", "watch")), "k-watch"},
		"list of a kind, a name": {newUser(t, ns, rule("toys.example.com", "list", "robot")), "k-list-robot"},
		"a kind, anywhere":       {newUser(t, "", rule("toys.example.com", everything)), "k-list k-list-robot k-list-all k-watch"},
		"list of a reporter":     {newUser(t, ns, rule("toys.example.com~audit", "list, watch")), "k-list-reporter"},
		"syncstate-reader":       {shipped("syncstate-reader"), reads},
		"syncstate-writer":       {shipped("syncstate-writer"), reads + " patch c-patch c-status"},
	} {
		// On its own port, the server's authorizer decides alone.
		for route, config := range map[string]*rest.Config{"aggregator": grant.user.Config, "own port": direct(t, d.replicas[0], grant.user.Config)} {
			for request, r := range requests {
				want := http.StatusForbidden
				if strings.Contains(" "+grant.allowed+" ", " "+request+" ") {
					want = http.StatusOK
				}
				if err := call(t, config, r.method, r.path, types.MergePatchType, fmt.Sprintf(`{"status":{"detail":%q}}`, uniqueName("d"))).is(want); err != nil {
					t.Errorf("%s, %s, %s: %v", name, route, request, err)
				}
			}
		}
	}
}

func TestRevocationHoldsAtOnceThroughTheAggregator(t *testing.T) {
	serve(t, setup{})
	ns := newNamespace(t)
	robot, ball := toys.create(t, ns, "robot"), toys.create(t, ns, "ball")
	u := newUser(t, ns, rule("toys.example.com/syncstate", "get"))
	check(t, call(t, u.Config, http.MethodGet, ball.subresource(), "", "").is(http.StatusOK))

	// The server now holds a cached allow for the whole namespace.
	kubectl(t, "patch", "role", u.account(), "-n", ns, "--type=json", `-p=[{"op":"add","path":"/rules/0/resourceNames","value":["robot"]}]`)
	awaitAccess(t, u.name, access{Namespace: ns, Verb: "get", Group: "syncstate.dev", Resource: "toys.example.com", Subresource: "syncstate", Name: "ball"}, false)
	check(t, call(t, u.Config, http.MethodGet, ball.subresource(), "", "").is(http.StatusForbidden))
	check(t, call(t, direct(t, serving.replicas[0], u.Config), http.MethodGet, ball.subresource(), "", "").is(http.StatusForbidden))
	check(t, call(t, u.Config, http.MethodGet, robot.subresource(), "", "").is(http.StatusOK))
}

func TestAWriterOfSyncStatesReachesNothingElse(t *testing.T) {
	serve(t, setup{})
	robot := toys.create(t, newNamespace(t), "robot")
	robot.patch(t, "metadata: {labels: {team: a}}")
	before := robot.setStatus(t, "{owner: nursery}")
	u := newUser(t, robot.namespace, rule("toys.example.com/syncstate", "get, update, patch"))
	check(t, call(t, u.Config, http.MethodGet, "/apis/example.com/v1/namespaces/"+robot.namespace+"/toys/robot", "", "").is(http.StatusForbidden))

	for patch, want := range map[string]int{
		"spec: {color: pink}":                                                         http.StatusOK,
		"status: {owner: thief}":                                                      http.StatusOK,
		"status: {syncStatus: {phase: Finished}}":                                     http.StatusOK,
		"status: null":                                                                http.StatusOK,
		"status: {conditions: [{type: Synced, status: 'True'}]}":                      http.StatusOK,
		"metadata: {labels: {team: b}}":                                               http.StatusUnprocessableEntity,
		"metadata: {labels: {team: null}}":                                            http.StatusUnprocessableEntity,
		"metadata: {annotations: {a: b}}":                                             http.StatusUnprocessableEntity,
		"metadata: {finalizers: [example.com/x]}":                                     http.StatusUnprocessableEntity,
		"metadata: {generation: 9}":                                                   http.StatusUnprocessableEntity,
		"metadata: {deletionTimestamp: '2030-01-01T00:00:00Z'}":                       http.StatusUnprocessableEntity,
		"metadata: {ownerReferences: [{apiVersion: v1, kind: Pod, name: p, uid: u}]}": http.StatusUnprocessableEntity,
		"spec: {target: {name: ball}}":                                                http.StatusUnprocessableEntity,
		"spec: {target: {resource: secrets.core}}":                                    http.StatusUnprocessableEntity,
		"spec: {verbosity: phase}":                                                    http.StatusUnprocessableEntity,
		"metadata: {name: ball}":                                                      http.StatusBadRequest,
		"metadata: {namespace: demo}":                                                 http.StatusBadRequest,
	} {
		if err := call(t, u.Config, http.MethodPatch, robot.subresource(), types.MergePatchType, toJSON(t, patch)).is(want); err != nil {
			t.Errorf("%s: %v", patch, err)
		}
	}
	check(t, call(t, u.Config, http.MethodPatch, robot.subresource(), types.JSONPatchType, `[{"op":"copy","from":"/spec/color","path":"/status/detail"}]`).is(http.StatusOK))
	check(t, call(t, u.Config, http.MethodGet, robot.subresource()+"/../../robot", "", "").is(http.StatusNotFound))
	check(t, same(robot.get(t), before))
}
