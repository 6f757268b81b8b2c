package source

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/pkg/client"
	"github.com/syncstate/syncstate/pkg/generated/clientset/versioned"
)

// toyCluster serves the toy "robot" in the namespace "ns", and a syncstate server whose binding for toys cannot be served.
type toyCluster struct {
	// serverAnswer is the server's response to a request for views.
	serverAnswer http.HandlerFunc
	crdDeleted   atomic.Bool
	// servable repairs the binding.
	servable bool
}

func (c *toyCluster) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	switch path := r.URL.Path; {
	case path == "/apis/syncstate.dev/v1alpha1":
		fmt.Fprintf(w, `{"kind": %q, "resources": {"toys.example.com": {"someObjects": true, "unservable": %t}}}`, views.BoundListKind, !c.servable)
	case strings.HasPrefix(path, "/apis/syncstate.dev/"):
		c.serverAnswer(w, r)
	case path == "/apis" && c.crdDeleted.Load():
		fmt.Fprint(w, `{"groups": []}`)
	case path == "/apis":
		fmt.Fprint(w, `{"groups": [{"name": "example.com", "versions": [{"groupVersion": "example.com/v1", "version": "v1"}]}]}`)
	case path == "/apis/example.com/v1":
		fmt.Fprint(w, `{"groupVersion": "example.com/v1", "resources": [{"name": "toys", "kind": "Toy", "namespaced": true}]}`)
	case path == "/apis/example.com/v1/namespaces/ns/toys" && !c.crdDeleted.Load():
		fmt.Fprint(w, `{"items": [{"metadata": {"name": "robot", "namespace": "ns", "uid": "1", "resourceVersion": "1"}}]}`)
	default:
		http.NotFound(w, r)
	}
}

func (c *toyCluster) plan(t *testing.T, mode string, selector cli.Selector) *Plan {
	t.Helper()
	server := httptest.NewServer(c)
	t.Cleanup(server.Close)
	env := cli.NewEnv(t.Context(), genericiooptions.NewTestIOStreamsDiscard())
	env.Config = &rest.Config{Host: server.URL, QPS: -1, WarningHandlerWithContext: env}
	env.Clientset = versioned.NewForConfigOrDie(env.Config)
	env.States = client.New(env.Clientset)
	reader, err := NewReader(t.Context(), env, &Flags{mode: mode})
	if err != nil {
		t.Fatal(err)
	}
	plan, err := reader.Plan(t.Context(), []cli.Selector{selector}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

func (c *toyCluster) streamOfRobot(t *testing.T, mode string) *Stream {
	t.Helper()
	return c.plan(t, mode, cli.Selector{Namespaced: true, Resource: "toys.example.com", Namespace: "ns", Name: "robot"}).Streams[0]
}

func describeRead(t *testing.T, stream *Stream) string {
	t.Helper()
	snapshot, err := stream.Read(t.Context())
	if err != nil {
		return cli.Explain(err)
	}
	return fmt.Sprint("states: ", len(snapshot.States))
}

func TestAKindWhoseBindingCannotBeServed(t *testing.T) {
	tests := []struct {
		name         string
		serverAnswer http.HandlerFunc
		want         string
	}{
		{name: "is evaluated locally in a namespace that the binding does not cover", want: "states: 1",
			serverAnswer: func(w http.ResponseWriter, _ *http.Request) {
				w.Header().Set("Warning", fmt.Sprintf("299 - %q", views.NotBoundWarning))
				fmt.Fprint(w, `{"apiVersion": "syncstate.dev/v1alpha1", "kind": "SyncStateList", "items": []}`)
			}},
		{name: "is not bypassed where the server refuses the caller", want: "has a binding that cannot be served",
			serverAnswer: func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusForbidden) }},
		{name: "is not bypassed where the server fails", want: "is not answering",
			serverAnswer: func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) }},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			cluster := &toyCluster{serverAnswer: test.serverAnswer}
			if got := describeRead(t, cluster.streamOfRobot(t, modeAuto)); !strings.Contains(got, test.want) {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}

func TestAKindThatGoesBeforeTheFirstReadHasNoObjects(t *testing.T) {
	cluster := &toyCluster{}
	stream := cluster.streamOfRobot(t, modeLocal)
	cluster.crdDeleted.Store(true)
	if got, want := describeRead(t, stream), "states: 0"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAKindThatIsBoundInSomeNamespaces(t *testing.T) {
	tests := []struct {
		mode        string
		wantStreams int
		wantUnbound []string
	}{
		{mode: modeAuto, wantStreams: 2},
		{mode: modeServer, wantStreams: 1, wantUnbound: []string{"toys.example.com (in some namespaces)"}},
	}
	for _, test := range tests {
		t.Run(test.mode, func(t *testing.T) {
			cluster := &toyCluster{servable: true}
			plan := cluster.plan(t, test.mode, cli.Selector{Namespaced: true, Resource: "toys.example.com"})
			if len(plan.Streams) != test.wantStreams || !slices.Equal(plan.Unbound, test.wantUnbound) {
				t.Errorf("got %d streams without %q, want %d without %q", len(plan.Streams), plan.Unbound, test.wantStreams, test.wantUnbound)
			}
		})
	}
}
