package integration

import (
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// errorLines returns the lines of a klog file that are errors and mention a word.
func errorLines(log, word string) []string {
	return regexp.MustCompile(`(?m)^E\d{4} .*`+word+`.*$`).FindAllString(log, -1)
}

func TestTheRestOfTheClusterCarriesOnWhileAKindIsBroken(t *testing.T) {
	serve(t, setup{})
	broken, ns := newKind(t, kind{}), newNamespace(t)
	name := broken.bind(t, usualState)
	broken.create(t, ns, "one")
	eventually(t, func() error { return aggregatedDiscoveryHas(t, broken.resource()) })
	logged := len(plane.APIServer.Log())
	broken.revoke(t)
	awaitBinding(t, name, "MissingPermission")
	eventually(t, func() error { return get(t, broken.collection(ns)).is(http.StatusServiceUnavailable) })

	kubectl(t, "create", "quota", "maps", "-n", ns, "--hard=count/secrets=1")
	eventually(t, func() error {
		return same(kubectl(t, "get", "quota", "maps", "-n", ns, "-o=jsonpath={.status.used.count/secrets}"), "0")
	})
	kubectl(t, "create", "secret", "generic", "owner", "-n", ns)
	shell(t, "kubectl create secret generic extra -n %s", ns).ends(t, 1, "exceeded quota")

	owner := must(plane.Client.CoreV1().Secrets(ns).Get(t.Context(), "owner", metav1.GetOptions{}))(t)
	apply(t, "{apiVersion: v1, kind: ConfigMap, metadata: {name: owned, namespace: "+ns+", ownerReferences: [{apiVersion: v1, kind: Secret, name: owner, uid: "+string(owner.UID)+"}]}}")
	kubectl(t, "delete", "secret", "owner", "-n", ns)
	eventually(t, func() error {
		return is(errorOf(plane.Client.CoreV1().ConfigMaps(ns).Get(t.Context(), "owned", metav1.GetOptions{})), apierrors.IsNotFound)
	})

	toys.create(t, ns, "robot")
	kubectl(t, "delete", "namespace", ns, "--timeout=80s")
	check(t, same(errorLines(plane.APIServer.Log()[logged:], "syncstate"), nil))
}

func TestAHealthyServerLogsNoErrorsAndShowsItsState(t *testing.T) {
	d := serve(t, setup{replicas: 1})
	replica := d.replicas[0]
	widgets := newKind(t, kind{})
	name := widgets.bind(t, usualState)
	ns := newNamespace(t)
	synced := widgets.create(t, ns, "private-name")
	widgets.create(t, ns, "other")
	watcher := openWatch(t, admin, ns, metav1.ListOptions{ResourceVersion: cursor(t, ns)})
	check(t, synced.write(t, finished).is(http.StatusOK))
	expect(t, watcher, "MODIFIED private-name True/Synced")
	// A caller's mistake is no error of the server's.
	check(t, get(t, object{widgets, ns, "ghost"}.subresource()).is(http.StatusNotFound))
	check(t, synced.write(t, "status: {phase: Bogus}").is(http.StatusUnprocessableEntity))

	resource := `resource="` + widgets.resource() + `"`
	metrics := must(replica.Get(t.Context(), "/metrics"))(t)
	check(t, holds(metrics,
		`syncstate_objects{reason="Synced",`+resource+`} 1`, `syncstate_objects{reason="NeverSynced",`+resource+`} 1`,
		`syncstate_binding_ready{binding="`+name+`",reason="Bound",source="api"} 1`, `syncstate_binding_ready{binding="toys",reason="Bound",source="file"} 1`,
		`syncstate_feed_healthy{`+resource+`} 1`, `syncstate_feed_lists_total{`+resource+`}`,
		`syncstate_upstream_request_duration_seconds_count{verb="patch"} 1`, `syncstate_upstream_errors_total{code="404",`+resource+`,verb="get"} 1`,
		"syncstate_watchers 1", "syncstate_watchers_dropped_total 0",
		`syncstate_certificate_expiration_timestamp_seconds{certificate="ca"}`, `syncstate_certificate_expiration_timestamp_seconds{certificate="serving"}`))
	check(t, holds(metrics, `syncstate_oldest_unsynced_timestamp_seconds{namespace="`+ns+`",reason="NeverSynced",`+resource+`} `))
	// No other series names the namespace, and none an object.
	check(t, same(strings.Count(metrics, `"`+ns+`"`), 1))
	check(t, lacks(metrics, "private-name"))
	for _, alerted := range regexp.MustCompile(`syncstate_[a-z_]+`).FindAllString(string(must(os.ReadFile("../../artifacts/components/monitoring/alerts.yaml"))(t)), -1) {
		check(t, holds(metrics, "# HELP "+alerted+" "))
	}
	check(t, holds(must(replica.Get(t.Context(), "/readyz?verbose"))(t),
		"[+]bindings-loaded ok", "[+]kinds-loaded ok", "[+]front-proxy-ca-loaded ok", "[+]shutdown ok"))
	check(t, same(errorLines(replica.Log(), ""), nil))
	check(t, same(strings.Contains("\n"+replica.Log(), "\nW"), false))
}
