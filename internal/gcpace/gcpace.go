// Package gcpace sets how far the heap may grow between collections. No fixed GOGC suits the server: a
// large heap is mostly cache, which is never garbage, and a small one would be collected every few
// hundred requests.
package gcpace

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// The heap may grow by leastPercent of what is live, or by leastGrowth if that is more.
const (
	leastPercent = 50
	leastGrowth  = 40 << 20
)

// Start paces every collection from now on, unless GOGC is set. GOMEMLIMIT holds either way.
func Start() {
	if os.Getenv("GOGC") == "" {
		pace(0)
	}
}

// sentinel is garbage at once, so its cleanup runs after each collection. The pointer keeps the
// allocator from packing it together with something that lives on.
type sentinel struct{ _ *byte }

func pace(current int) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	percent := percentFor(live[0].Value.Uint64())
	if percent != current {
		debug.SetGCPercent(percent)
	}
	runtime.AddCleanup(&sentinel{}, pace, percent)
}

func percentFor(live uint64) int {
	// The runtime paces a smaller heap as if it had this size.
	const leastLive = 4 << 20
	return max(leastPercent, int(100*leastGrowth/max(live, leastLive)))
}
