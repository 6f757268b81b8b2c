package integration

import (
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/hack/cluster"
)

const everyPermission = `{apiGroups: ["*"], resources: ["*"], verbs: ["*"]}`

// observedUser runs the plugin through a proxy that records its requests.
type observedUser struct {
	user *user
	// serverAnswer, unless it is 0, is the code with which the proxy answers for the syncstate server: 404 is a cluster that
	// does not have it, and 503 one in which it is down.
	serverAnswer atomic.Int32
	proxy        *proxy

	mutex    sync.Mutex
	requests []*http.Request
}

func newObservedUser(t *testing.T, namespace string, rules ...string) *observedUser {
	o := &observedUser{user: newUser(t, namespace, rules...), proxy: newProxy(t)}
	t.Cleanup(func() {
		o.proxy.CloseClientConnections()
		o.proxy.Close()
	})
	o.proxy.intercept(t, func(*http.Request) bool { return true }, func(w http.ResponseWriter, r *http.Request, forward http.Handler) {
		o.mutex.Lock()
		o.requests = append(o.requests, r)
		o.mutex.Unlock()
		if code := o.serverAnswer.Load(); code != 0 && strings.HasPrefix(r.URL.Path, apiPath) {
			http.Error(w, http.StatusText(int(code)), int(code))
			return
		}
		forward.ServeHTTP(w, r)
	})
	config := rest.CopyConfig(o.user.Config)
	config.Host, o.user.kubeconfig = o.proxy.URL, filepath.Join(plane.Dir, uniqueName("observed")+".kubeconfig")
	check(t, cluster.WriteKubeconfig(o.user.kubeconfig, config))
	return o
}

// plugin forgets the requests so far, and starts the plugin.
func (o *observedUser) plugin(t *testing.T, format string, args ...any) *command {
	t.Helper()
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.requests = nil
	return o.user.shell(t, "exec kubectl-syncstate "+format, args...)
}

// requestsFor returns the requests whose URL holds a text.
func (o *observedUser) requestsFor(text string) []*http.Request {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return slices.DeleteFunc(slices.Clone(o.requests), func(r *http.Request) bool { return !strings.Contains(r.URL.String(), text) })
}

// newUnboundKind installs a kind that only the generic rule can judge, and waits until discovery has it.
func newUnboundKind(t *testing.T, k kind) *kind {
	t.Helper()
	k.status = freeStatus
	widgets := nameKind(k)
	widgets.install(t)
	awaitDiscovery(t, widgets)
	return widgets
}

func awaitDiscovery(t *testing.T, k *kind) {
	t.Helper()
	const aggregated = "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList"
	eventually(t, func() error {
		return call(t, plane.Admin, http.MethodGet, "/apis", "", "", "Accept", aggregated).is(http.StatusOK, `"group":"`+k.group+`"`)
	})
}

// Statuses as a kubebuilder controller writes them.
const (
	readyStatus  = `{observedGeneration: 1, conditions: [{type: Ready, status: "True", reason: Reconciled, observedGeneration: 1}]}`
	failedStatus = `{observedGeneration: 1, conditions: [{type: Ready, status: "False", reason: ReconcileFailed, observedGeneration: 1,
  message: "no <quota> & \e[2J##[error]"}]}`
	workingStatus = `{observedGeneration: 1, conditions: [{type: Ready, status: "False", reason: Creating, observedGeneration: 1}]}`
)
