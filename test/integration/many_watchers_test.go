package integration

import (
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/hack/cluster"
)

func TestAWatcherThatStopsReadingIsDroppedAndDelaysNoOther(t *testing.T) {
	replica := serve(t, setup{replicas: 1}).replicas[0]
	ns := newNamespace(t)
	robot := toys.create(t, ns, "robot")
	config := direct(t, replica, plane.Admin)
	request := must(http.NewRequestWithContext(t.Context(), http.MethodGet, config.Host+apiPath+"/namespaces/"+ns+"/syncstates?watch=true", nil))(t)
	stalled := must(must(rest.HTTPClientFor(config))(t).Do(request))(t) //nolint:bodyclose // It is closed on the next line.
	defer stalled.Body.Close()
	healthy := openWatch(t, admin, ns, metav1.ListOptions{ResourceVersion: cursor(t, ns)})

	// Well over what the sockets of a client that does not read can buffer.
	padding := strings.Repeat("x", 32_000)
	for i := range 400 {
		robot.setStatus(t, fmt.Sprintf("{syncStatus: {detail: %s%d}}", padding, i))
		expect(t, healthy, "MODIFIED robot False/NeverSynced")
	}
	eventually(t, func() error { return same(metric(t, replica, "syncstate_watchers_dropped_total"), 1) })
	// The handler, too, has let go, although the client is still there.
	eventually(t, func() error { return same(metric(t, replica, "apiserver_longrunning_requests{"), 1) })
	if _, err := io.Copy(io.Discard, stalled.Body); err == nil {
		t.Error("the stalled stream ended as if it were complete")
	}
}

func heapInUse(t *testing.T, replica *cluster.Replica) int {
	profile := must(replica.Get(t.Context(), "/debug/pprof/heap?gc=1&debug=1"))(t)
	return must(strconv.Atoi(regexp.MustCompile(`# HeapAlloc = (\d+)`).FindStringSubmatch(profile)[1]))(t)
}

func TestAThousandWatchesShareOneUpstreamWatchAndLeaveNothingBehind(t *testing.T) {
	d := serve(t, setup{proxied: true, args: []string{"--profiling"}})
	replica, ns := d.replicas[0], newNamespace(t)
	robot := toys.create(t, ns, "robot")
	from := cursor(t, ns)
	goroutines, heap := metric(t, replica, "go_goroutines "), heapInUse(t, replica)
	_, upstreamBefore := d.proxy.watchCounts()

	watchers := make([]watch.Interface, 1000)
	for i := range watchers {
		watchers[i] = openWatch(t, admin, ns, metav1.ListOptions{ResourceVersion: from})
	}
	robot.markSynced(t)
	for _, watcher := range watchers {
		expect(t, watcher, "MODIFIED robot True/Synced")
	}
	open, ever := d.proxy.watchCounts()
	check(t, same([]int{open, ever}, []int{1, upstreamBefore}))
	check(t, same(metric(t, replica, "syncstate_watchers "), 1000))

	for _, watcher := range watchers {
		watcher.Stop()
	}
	eventually(t, func() error {
		// The margins are for idle connections, and are far below one goroutine or 4 KiB for each watch.
		if now := metric(t, replica, "go_goroutines "); now > goroutines+30 {
			return fmt.Errorf("%v goroutines, from %v", now, goroutines)
		}
		if now := heapInUse(t, replica); now > heap+3<<20 {
			return fmt.Errorf("%d bytes of heap, from %d", now, heap)
		}
		return nil
	})
}
