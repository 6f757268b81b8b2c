package cache

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/component-base/metrics"

	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/projection"
)

// scrape returns the values of each metric, by its label values in the order of the labels' names.
func (f *fixture) scrape() map[string]map[string]float64 {
	collector, registry := f.cache.Collector(), metrics.NewKubeRegistry()
	// The descriptions belong to the package, and can be registered only once otherwise.
	defer collector.ClearState()
	registry.CustomMustRegister(collector)
	families, err := registry.Gather()
	if err != nil {
		f.t.Fatal(err)
	}
	values := map[string]map[string]float64{}
	for _, family := range families {
		values[family.GetName()] = map[string]float64{}
		for _, sample := range family.GetMetric() {
			var labels []string
			for _, label := range sample.GetLabel() {
				labels = append(labels, label.GetValue())
			}
			values[family.GetName()][fmt.Sprint(labels)] = sample.GetGauge().GetValue()
		}
	}
	return values
}

func TestTheOldestUnsyncedObjectsAreReportedUpToALimit(t *testing.T) {
	withFixture(t, func(f *fixture) {
		const surplus = 5
		createdAt := func(seconds int) string { return time.Unix(int64(seconds), 0).UTC().Format(time.RFC3339) }
		for i := range maxOldestUnsyncedSeries + surplus {
			f.cluster.put(fakeTarget{kind: "toys", namespace: fmt.Sprint("ns", i), name: "robot", unsynced: true, created: createdAt(100 + i)})
		}
		f.cluster.put(fakeTarget{kind: "toys", namespace: "ns1", name: "older", unsynced: true, created: createdAt(50)})
		f.cluster.put(fakeTarget{kind: "toys", namespace: "ns1", name: "synced", created: createdAt(1)})
		f.bind("toys")

		values := f.scrape()
		oldest := values["syncstate_oldest_unsynced_timestamp_seconds"]
		f.wantEqual("the number of series", len(oldest), maxOldestUnsyncedSeries)
		f.wantEqual("the oldest in ns1", oldest["[ns1 GenerationBehind toys.test]"], 50.0)
		f.wantEqual("the newest that is reported", slices.Max(slices.Collect(maps.Values(oldest))), 99.0+maxOldestUnsyncedSeries)
		f.wantEqual("the omitted series", values["syncstate_oldest_unsynced_omitted_series"], map[string]float64{"[]": surplus})
	})
}

func TestTheTimeUnsyncedBeginsWhenTheCacheSeesIt(t *testing.T) {
	withFixture(t, func(f *fixture) {
		const longAgo = "1990-01-01T00:00:00Z"
		report := func(phase string) {
			time.Sleep(time.Minute)
			f.cluster.put(fakeTarget{kind: "toys", name: "robot", phase: phase, created: longAgo})
			synctest.Wait()
		}
		wantSince := func(reason string, want time.Time) {
			t.Helper()
			f.wantEqual("the time unsynced", f.scrape()["syncstate_oldest_unsynced_timestamp_seconds"],
				map[string]float64{"[ns " + reason + " toys.test]": float64(want.Unix())})
		}
		report("Finished")
		f.bind("toys")

		report("Error")
		firstFailure := time.Now()
		wantSince("Error", firstFailure)
		report("Progressing")
		wantSince("Progressing", firstFailure)
		report("Finished")
		report("Progressing")
		wantSince("Progressing", time.Now())
	})
}

func TestANewListKeepsTheTimeUnsynced(t *testing.T) {
	failed := func(name string, uid types.UID, generation, seen int64) *projection.Record {
		return &projection.Record{
			Name: name, UID: uid, Generation: generation, Observed: &generation, SeenUnsynced: seen,
			Verdict: projection.Verdict{Status: metav1.ConditionFalse},
		}
	}
	before, listed := newRecords(), newRecords()
	for _, name := range []string{"same", "edited", "replaced"} {
		before.put(failed(name, "first", 1, 100))
	}
	listed.put(failed("same", "first", 1, 0))
	listed.put(failed("edited", "first", 2, 0))
	listed.put(failed("replaced", "second", 1, 0))

	listed.keepUnsyncedTimes(before, time.Unix(200, 0))
	for name, want := range map[string]int64{"same": 100, "edited": 0, "replaced": 0} {
		if got := listed.get("", name).SeenUnsynced; got != want {
			t.Errorf("%s was seen unsynced at %d, want %d", name, got, want)
		}
	}
}

func TestAnUnservableKindShowsInTheMetrics(t *testing.T) {
	withFixture(t, func(f *fixture) {
		f.cluster.put(robot())
		f.bind("toys", "balls")
		unservable := bindingOf("toys")
		unservable.Unservable = "v1 is no longer served"
		f.apply(&binding.Set{Bindings: []*binding.Binding{unservable, bindingOf("balls")}})

		values := f.scrape()
		f.wantEqual("the health", values["syncstate_feed_healthy"], map[string]float64{"[toys.test]": 0, "[balls.test]": 1})
		f.wantEqual("the objects", values["syncstate_objects"], map[string]float64{"[Unreadable toys.test]": 1})
	})
}
