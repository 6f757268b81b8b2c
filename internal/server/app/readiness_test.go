package app

import (
	"testing"
	"time"

	genericserver "k8s.io/apiserver/pkg/server"
)

func TestAReplicaIsReadyOnceItsKindsHaveLoadedOrTheTimeIsUp(t *testing.T) {
	for _, test := range []struct {
		name           string
		bindingsLoaded bool
		// kindsLoading has the count at each probe.
		kindsLoading []int
		timeLeft     time.Duration
		wantReady    bool
	}{
		{name: "no bindings yet", kindsLoading: []int{0}, timeLeft: time.Hour},
		{name: "no bindings, and the time is up", kindsLoading: []int{0}, timeLeft: -time.Hour},
		{name: "a kind is loading", bindingsLoaded: true, kindsLoading: []int{2, 1}, timeLeft: time.Hour},
		{name: "all have loaded", bindingsLoaded: true, kindsLoading: []int{1, 0}, timeLeft: time.Hour, wantReady: true},
		{name: "another is bound later", bindingsLoaded: true, kindsLoading: []int{0, 1}, timeLeft: time.Hour, wantReady: true},
		{name: "the time is up", bindingsLoaded: true, kindsLoading: []int{1}, timeLeft: -time.Hour, wantReady: true},
	} {
		t.Run(test.name, func(t *testing.T) {
			load := &initialLoad{bindingsLoaded: func() bool { return test.bindingsLoaded }, deadline: time.Now().Add(test.timeLeft)}
			var ready bool
			for _, count := range test.kindsLoading {
				load.kindsLoading = func() int { return count }
				ready = true
				for _, check := range readinessChecks(load, &genericserver.AuthenticationInfo{}) {
					ready = check.Check(nil) == nil && ready
				}
			}
			if ready != test.wantReady {
				t.Errorf("got ready = %t, want %t", ready, test.wantReady)
			}
		})
	}
}
