package cache

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"github.com/syncstate/syncstate/internal/shared/projection"
)

func TestListedAndWatchedRecordsShareEqualLabels(t *testing.T) {
	withFixture(t, func(f *fixture) {
		labels := map[string]string{"app": "shop", "tier": "back"}
		f.cluster.put(fakeTarget{kind: "toys", name: "listed", labels: labels})
		f.bind("toys")
		f.cluster.put(fakeTarget{kind: "toys", name: "watched", labels: labels})
		distinct := map[uintptr]int{}
		for view := range f.list(everything(), "").Views() {
			distinct[reflect.ValueOf(view.Labels).Pointer()]++
		}
		f.wantEqual("the number of views with each map", slices.Collect(maps.Values(distinct)), []int{2})
	})
}

func TestLabelsThatCollideStayApart(t *testing.T) {
	var sets labelSets
	for i := range 2 * labelSetSlots {
		record := &projection.Record{Labels: map[string]string{"id": strconv.Itoa(i)}}
		sets.share([]*projection.Record{record})
		if got := record.Labels["id"]; got != fmt.Sprint(i) {
			t.Fatalf("got the label %s, want %d", got, i)
		}
	}
}
