package pods

import (
	"net/http"
	"sync/atomic"
	"time"
)

// clock turns the cluster's timestamps into local ones. A laptop or a CI runner can be minutes off, and a container that
// has just started must not look old because of that.
type clock struct {
	now func() time.Time
	// clusterAhead is kube-apiserver's time minus ours, in nanoseconds. It errs low, so that things look younger.
	clusterAhead atomic.Int64
}

// local returns the latest local time that a timestamp can stand for, and never one in the future.
func (c *clock) local(timestamp time.Time) time.Time {
	now := c.now()
	if timestamp.IsZero() {
		return now
	}
	// Timestamps are cut to whole seconds.
	return now.Add(-max(c.age(timestamp)-time.Second, 0))
}

func (c *clock) age(timestamp time.Time) time.Duration {
	return c.now().Add(time.Duration(c.clusterAhead.Load())).Sub(timestamp)
}

// dateReader sets a clock from the Date header of each response.
type dateReader struct {
	next  http.RoundTripper
	clock *clock
}

func (d *dateReader) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := d.next.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	if date, err := http.ParseTime(response.Header.Get("Date")); err == nil {
		d.clock.clusterAhead.Store(int64(date.Sub(d.clock.now())))
	}
	return response, nil
}

// WrappedRoundTripper lets client-go reach the transport, to close its connections.
func (d *dateReader) WrappedRoundTripper() http.RoundTripper { return d.next }

// sighting says when and how an object was read.
type sighting struct {
	clock *clock
	at    time.Time
	// live is false for a store's first list, whose objects may have been as they are for any length of time.
	live bool
}

// since returns when a state that was not there before began. For a change that was seen as it happened that is the time
// of reading, which depends on no other machine's clock.
func (s sighting) since(timestamp time.Time) time.Time {
	if s.live {
		return s.at
	}
	return s.clock.local(timestamp)
}
