package follow

import (
	"net/http"
	"sync/atomic"
	"time"
)

// Skew is the cluster's time minus ours. A laptop or a CI runner can be minutes off, and what has just happened must not look
// old because of that. It errs low, so that things look younger.
type Skew time.Duration

// Age returns how old one of the cluster's timestamps is at a local time.
func (s Skew) Age(timestamp, now time.Time) time.Duration {
	return now.Add(time.Duration(s)).Sub(timestamp)
}

// Local returns the latest local time that a timestamp can stand for, and never one after now.
func (s Skew) Local(timestamp, now time.Time) time.Time {
	if timestamp.IsZero() {
		return now
	}
	// Timestamps are cut to whole seconds.
	return now.Add(-max(s.Age(timestamp, now)-time.Second, 0))
}

// Clock reads a cluster's Skew from the Date header of each response.
type Clock struct {
	skew atomic.Int64
}

// Skew is zero until there has been a response.
func (c *Clock) Skew() Skew { return Skew(c.skew.Load()) }

// Wrap is for rest.Config.Wrap.
func (c *Clock) Wrap(next http.RoundTripper) http.RoundTripper {
	return &dateReader{next: next, clock: c}
}

type dateReader struct {
	next  http.RoundTripper
	clock *Clock
}

func (d *dateReader) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := d.next.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	if date, err := http.ParseTime(response.Header.Get("Date")); err == nil {
		d.clock.skew.Store(int64(time.Until(date)))
	}
	return response, nil
}

// WrappedRoundTripper lets client-go reach the transport, to close its connections.
func (d *dateReader) WrappedRoundTripper() http.RoundTripper { return d.next }
