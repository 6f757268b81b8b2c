package cache

import (
	"errors"
	"testing"
	"time"
)

func TestEveryTransition(t *testing.T) {
	now := time.Unix(1000, 0)
	recently, longAgo := now.Add(-failureGrace+time.Millisecond), now.Add(-failureGrace)
	earlier, cause := errors.New("an earlier cause"), errors.New("the cause")
	var (
		isLoading    = health{state: loading}
		isReady      = health{state: ready}
		isFailing    = health{state: ready, failingSince: recently}
		isUnreadable = health{state: unreadable, cause: earlier, failingSince: recently}
		isStopped    = health{state: stopped, cause: errStartOver}
	)
	for _, test := range []struct {
		name  string
		from  health
		event healthEvent
		want  health
	}{
		{"a first watch opens", isLoading, watchOpened, isReady},
		{"a watch opens after failures", health{failingSince: recently}, watchOpened, health{failingSince: recently}},
		{"that watch lasts", health{failingSince: recently}, watchStable, isReady},
		{"a load fails", isLoading, requestFailed, health{failingSince: now}},
		{"loads keep failing", health{failingSince: longAgo}, requestFailed, health{state: unreadable, cause: cause, failingSince: longAgo}},
		{"a load is impossible", isLoading, readImpossible, health{state: unreadable, cause: cause, failingSince: now}},
		{"a loading cache diverges", isLoading, diverged, isLoading},
		{"a loading binding goes", isLoading, bindingRemoved, isStopped},

		{"a watch is renewed", isReady, watchOpened, isReady},
		{"a watch fails", isReady, requestFailed, health{state: ready, failingSince: now}},
		{"it fails again within the grace", isFailing, requestFailed, isFailing},
		{"it opens, which does not end the failures", isFailing, watchOpened, isFailing},
		{"it lasts, which does", isFailing, watchStable, isReady},
		{"it fails for the whole grace", health{state: ready, failingSince: longAgo}, requestFailed,
			health{state: unreadable, cause: cause, failingSince: longAgo}},
		{"a permission is revoked", isReady, readImpossible, health{state: unreadable, cause: cause, failingSince: now}},
		{"etcd is restored", isReady, diverged, health{state: loading, cause: errStartOver}},
		{"a ready binding goes", isReady, bindingRemoved, isStopped},

		{"an unreadable kind's watch opens", isUnreadable, watchOpened, isUnreadable},
		{"an unreadable kind's watch lasts", isUnreadable, watchStable, isReady},
		{"an unreadable kind fails anew", isUnreadable, requestFailed, health{state: unreadable, cause: cause, failingSince: recently}},
		{"an unreadable kind diverges", isUnreadable, diverged, isUnreadable},
		{"an unreadable binding goes", isUnreadable, bindingRemoved, isStopped},

		{"a stopped cache's watch lasts", isStopped, watchStable, isStopped},
		{"a stopped cache's watch fails", isStopped, readImpossible, isStopped},
	} {
		t.Run(test.name, func(t *testing.T) {
			if got := test.from.next(test.event, cause, now); got != test.want {
				t.Errorf("got %+v, want %+v", got, test.want)
			}
		})
	}
}
