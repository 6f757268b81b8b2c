package integration

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/hack/cluster"
	"github.com/syncstate/syncstate/pkg/generated/clientset/versioned"
)

// setup says how a test wants the server run.
type setup struct {
	// entries are the config file's syncConfigs, after the example's Toys.
	entries  []string
	replicas int
	// proxied puts a proxy between the replicas and kube-apiserver.
	proxied bool
	// args follow the Deployment's.
	args []string
	// drains keeps the Deployment's shutdown delay, which other tests have no time for.
	drains bool
}

type deployment struct {
	replicas []*cluster.Replica
	proxy    *proxy
	options  cluster.ReplicaOptions
	plain    bool
}

var serving *deployment

// serve makes the server run as a test wants it. The previous test's replicas stop only when the new
// ones are up, so that the APIService never becomes unavailable in between.
func serve(t *testing.T, s setup) *deployment {
	t.Helper()
	d := &deployment{plain: len(s.entries)+len(s.args)+s.replicas == 0 && !s.proxied && !s.drains}
	t.Cleanup(func() {
		if t.Failed() {
			for _, replica := range serving.replicas {
				t.Logf("the end of %s:\n%s", replica.LogFile, replica.LogTail(15))
			}
		}
	})
	previous := serving
	if d.plain && previous != nil && previous.plain {
		return previous
	}

	config := filepath.Join(plane.Dir, uniqueName("config")+".yaml")
	example := must(os.ReadFile("../../artifacts/example/config.yaml"))(t)
	check(t, os.WriteFile(config, append(example, strings.Join(s.entries, "")...), 0o600))
	d.options.Args = []string{"--config=" + config, "--binding-check-interval=500ms"}
	if !s.drains {
		d.options.Args = append(d.options.Args, "--shutdown-delay-duration=0")
	}
	d.options.Args = append(d.options.Args, s.args...)
	if s.proxied {
		d.proxy = newProxy(t)
		d.options.Upstream = d.proxy.URL
	}
	for range max(s.replicas, 1) {
		d.replicas = append(d.replicas, d.start(t))
	}
	front.Route(d.replicas...)
	serving = d
	if previous != nil {
		previous.stop()
	}
	check(t, d.replicas[0].AwaitAggregation(t.Context()))
	return d
}

// start runs one more replica, whose args override the deployment's.
func (d *deployment) start(t testing.TB, args ...string) *cluster.Replica {
	t.Helper()
	options := d.options
	options.Args = slices.Concat(options.Args, args)
	return must(plane.StartReplica(t.Context(), options))(t)
}

func (d *deployment) stop() {
	for _, replica := range d.replicas {
		replica.Signal(syscall.SIGTERM)
	}
	for _, replica := range d.replicas {
		<-replica.Exited()
	}
	if d.proxy != nil {
		d.proxy.CloseClientConnections()
		d.proxy.Close()
	}
}

// direct returns a config for a replica's own port.
func direct(t testing.TB, replica *cluster.Replica, config *rest.Config) *rest.Config {
	t.Helper()
	return must(replica.Direct(t.Context(), config))(t)
}

func clientset(config *rest.Config) versioned.Interface { return versioned.NewForConfigOrDie(config) }

// metric returns the sum of a replica's series whose lines start with the prefix.
func metric(t testing.TB, replica *cluster.Replica, prefix string) float64 {
	t.Helper()
	sum := 0.0
	for line := range strings.Lines(must(replica.Get(t.Context(), "/metrics"))(t)) {
		if strings.HasPrefix(line, prefix) {
			sum += must(strconv.ParseFloat(strings.TrimSpace(line[strings.LastIndex(line, " "):]), 64))(t)
		}
	}
	return sum
}

var nameCount int

func uniqueName(prefix string) string {
	nameCount++
	return fmt.Sprint(prefix, nameCount)
}
