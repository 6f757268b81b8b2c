package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"
)

const bindingsPath = "/apis/config.syncstate.dev/v1alpha1/syncstatebindings"

// eventLog is what a watch has delivered.
type eventLog struct {
	mutex  sync.Mutex
	counts map[string]int
	last   time.Time
	// longestGap is between two changes of the objects that are being written.
	longestGap time.Duration
}

func (l *eventLog) add(eventType string) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.counts[eventType]++
	if eventType == "MODIFIED" {
		l.longestGap, l.last = max(l.longestGap, time.Since(l.last)), time.Now()
	}
}

func (l *eventLog) await(ctx context.Context, eventType string, want int) error {
	return eventually(ctx, func(context.Context) error {
		l.mutex.Lock()
		defer l.mutex.Unlock()
		if l.counts[eventType] < want && l.counts["ERROR"] == 0 {
			return fmt.Errorf("the watch has delivered %d of %d events of type %s", l.counts[eventType], want, eventType)
		}
		return nil
	})
}

func (l *eventLog) String() string {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return fmt.Sprintf("%d ADDED, %d DELETED, %d ERROR; the longest gap between other kinds' events was %s",
		l.counts["ADDED"], l.counts["DELETED"], l.counts["ERROR"], milliseconds(max(l.longestGap, time.Since(l.last)).Seconds()))
}

// rebind adds ten bindings three seconds apart and then removes them, under a watch of every kind.
func (b *bench) rebind(ctx context.Context) (err error) {
	kinds, _, err := b.serveManyKinds(ctx, b.options.sized(600))
	if err != nil {
		return err
	}
	late := make([]kind, b.options.sized(10))
	for i := range late {
		late[i] = ordinaryKind(fmt.Sprint("Late", i), 100)
	}
	if err := b.create(ctx, late...); err != nil {
		return err
	}
	path, err := b.watchPath(ctx, allViews)
	if err != nil {
		return err
	}
	stream, err := b.user.open(ctx, http.MethodGet, path, "")
	if err != nil {
		return err
	}
	defer stream.Close()
	events := &eventLog{counts: map[string]int{}, last: time.Now()}
	go readEvents(stream, events.add)
	controller := startBackground(ctx, b.statusWriter(kinds[:backgroundWriters]...))
	defer func() { err = errors.Join(err, controller.stop()) }()

	for _, k := range late {
		if err := b.apply(ctx, bindingOf(k, autoState)); err != nil {
			return err
		}
		pause(ctx, 3*time.Second)
	}
	if err := errors.Join(events.await(ctx, "ADDED", totalObjects(late)), b.remove(ctx, late...)); err != nil {
		return err
	}
	if err := events.await(ctx, "DELETED", totalObjects(late)); err != nil {
		return err
	}
	report(fmt.Sprintf("%d bindings of 100 objects come and go", len(late)), "%v", events)
	return nil
}

// remove deletes kinds that have a binding each, so that later sections do not find them.
func (b *bench) remove(ctx context.Context, kinds ...kind) error {
	for _, collection := range []string{bindingsPath, crdsPath} {
		for _, k := range kinds {
			if err := b.admin.send(ctx, http.MethodDelete, collection+"/"+k.resource(), ""); err != nil {
				return err
			}
		}
		if err := b.awaitUnbound(ctx, kinds); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) awaitUnbound(ctx context.Context, kinds []kind) error {
	return eventually(ctx, func(ctx context.Context) error {
		m, err := b.serverMetrics(ctx)
		bound := m.byResource("syncstate_feed_healthy")
		for _, k := range kinds {
			if _, found := bound[k.resource()]; found {
				return fmt.Errorf("%s is still bound", k.resource())
			}
		}
		return err
	})
}
