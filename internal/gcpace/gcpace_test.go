package gcpace

import (
	"context"
	"runtime"
	"runtime/metrics"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

func TestThePaceFollowsTheLiveHeap(t *testing.T) {
	t.Setenv("GOGC", "")
	Start()
	for _, step := range []struct {
		live                int
		wantLeast, wantMost uint64
	}{{200 << 20, 50, 50}, {20 << 20, 150, 200}, {0, 1000, 1000}} {
		held := make([]byte, step.live)
		percent := []metrics.Sample{{Name: "/gc/gogc:percent"}}
		if wait.PollUntilContextTimeout(t.Context(), time.Millisecond, time.Minute, true, func(context.Context) (bool, error) {
			runtime.GC()
			metrics.Read(percent)
			return step.wantLeast <= percent[0].Value.Uint64() && percent[0].Value.Uint64() <= step.wantMost, nil
		}) != nil {
			t.Errorf("with %d bytes live, the percentage is %d", step.live, percent[0].Value.Uint64())
		}
		runtime.KeepAlive(held)
	}
}
