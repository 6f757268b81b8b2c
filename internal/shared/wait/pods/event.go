package pods

import (
	"cmp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/syncstate/syncstate/internal/shared/text"
)

// aggregatedPrefix is what a recorder puts before the latest of many similar messages.
const aggregatedPrefix = "(combined from similar events): "

// event is the record of a Warning event.
type event struct {
	id              identity
	resourceVersion string
	// container is empty unless the event is about one.
	container       string
	reason, message string
	count           int32
	// last is the cluster's time of the latest occurrence.
	last time.Time
	// firstSeen is a local time, and so is recurred, which is zero unless an occurrence was seen as it happened.
	firstSeen, recurred time.Time
}

func (e *event) identity() identity { return e.id }

func newEvent(object runtime.Object, previous *event, seen sighting) *event {
	o := object.(*corev1.Event)
	if previous != nil && previous.resourceVersion == o.ResourceVersion {
		return previous
	}
	e := &event{
		id:              identity{name: o.Name, uid: o.UID, parent: o.InvolvedObject.UID},
		resourceVersion: o.ResourceVersion, reason: o.Reason, message: text.Truncate(strings.TrimPrefix(o.Message, aggregatedPrefix), maxMessageBytes),
		count: max(o.Count, 1), last: cmp.Or(o.LastTimestamp.Time, o.EventTime.Time, o.CreationTimestamp.Time), firstSeen: seen.at,
	}
	if o.Series != nil {
		e.count, e.last = o.Series.Count, o.Series.LastObservedTime.Time
	}
	// The path is "spec.containers{name}" or "spec.initContainers{name}".
	_, braced, _ := strings.Cut(o.InvolvedObject.FieldPath, "{")
	e.container = strings.TrimSuffix(braced, "}")
	if previous != nil {
		e.firstSeen = previous.firstSeen
	}
	if seen.live {
		e.recurred = seen.at
	}
	return e
}

// events are those of one object, the latest first.
type events []*event

func sortEvents(unsorted []*event) events {
	slices.SortStableFunc(unsorted, func(a, b *event) int { return cmp.Or(b.last.Compare(a.last), cmp.Compare(b.id.name, a.id.name)) })
	return unsorted
}

func (all events) where(keep func(*event) bool) events {
	return slices.DeleteFunc(slices.Clone(all), func(e *event) bool { return !keep(e) })
}

func (all events) withReason(reasons ...string) events {
	return all.where(func(e *event) bool { return slices.Contains(reasons, e.reason) })
}

// since leaves out what last happened before one of the cluster's times.
func (all events) since(at time.Time) events {
	return all.where(func(e *event) bool { return !e.last.Before(at) })
}

// attempts leaves out the events with which the kubelet says that it is still backing off.
func (all events) attempts() events {
	return all.where(func(e *event) bool { return e.reason != "BackOff" && e.message != "Error: ImagePullBackOff" })
}

// about returns the events of a container, or for "" those of the object as a whole.
func (all events) about(container string) events {
	return all.where(func(e *event) bool { return e.container == container })
}

func (all events) recurredSince(at time.Time) bool {
	return slices.ContainsFunc(all, func(e *event) bool { return !e.recurred.IsZero() && !e.recurred.Before(at) })
}

// outlast is whether the events were seen to happen again after a grace. An event stays when its cause has gone, so only
// a new occurrence is evidence.
func (all events) outlast(grace time.Duration) bool {
	return slices.ContainsFunc(all, func(e *event) bool { return all.recurredSince(e.firstSeen.Add(grace)) })
}
