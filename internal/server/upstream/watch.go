package upstream

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"strconv"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/syncstate/syncstate/internal/shared/projection"
)

// ErrExpired means that kube-apiserver no longer knows the changes after a watch's resourceVersion.
var ErrExpired = errors.New("the resourceVersion has expired")

// Event is a change of a target, or a bookmark.
type Event struct {
	Type    watch.EventType
	Version uint64
	// Records has one for each binding of the group, and none in a bookmark.
	Records []*projection.Record
}

// Watch is an open watch of a group's targets.
type Watch struct {
	ctx     context.Context
	group   Group
	body    io.Closer
	decoder *json.Decoder
}

// Watch opens a watch for the changes after a version, which kube-apiserver ends after the timeout.
func (c *Client) Watch(ctx context.Context, group Group, after uint64, timeout time.Duration) (*Watch, error) {
	request := c.collection(group[0], "", nil).Param("watch", "true").Param("allowWatchBookmarks", "true").
		Param("resourceVersion", strconv.FormatUint(after, 10)).Param("timeoutSeconds", strconv.Itoa(int(timeout.Seconds())))
	start := time.Now()
	body, err := request.Stream(ctx)
	observe(ctx, group[0], "watch", start, err)
	w := &Watch{ctx: ctx, group: group, body: body}
	if err != nil {
		return nil, w.rebuild(err)
	}
	w.decoder = json.NewDecoder(body)
	return w, nil
}

// Close ends the watch.
func (w *Watch) Close() { _ = w.body.Close() }

// Next waits for an event. It returns io.EOF however the stream ended, since it can then be resumed after its
// last whole event. After any other error, only a new list can tell what has happened.
func (w *Watch) Next() (Event, error) {
	var frame struct {
		Type   watch.EventType `json:"type"`
		Object json.RawMessage `json:"object"`
	}
	if w.decoder.Decode(&frame) != nil {
		return Event{}, io.EOF
	}
	resourceVersion, records, err := w.decodeObject(frame.Type, frame.Object)
	if err != nil {
		return Event{}, w.rebuild(err)
	}
	version, err := ParseVersion(w.group[0], resourceVersion)
	return Event{Type: frame.Type, Version: version, Records: records}, err
}

func (w *Watch) decodeObject(eventType watch.EventType, data []byte) (resourceVersion string, records []*projection.Record, err error) {
	switch eventType {
	case watch.Added, watch.Modified, watch.Deleted:
		if records, err = w.group.project(data); err != nil {
			return "", nil, err
		}
		return records[0].ResourceVersion, records, nil
	case watch.Bookmark:
		var bookmark metav1.PartialObjectMetadata
		err := json.Unmarshal(data, &bookmark)
		return bookmark.ResourceVersion, nil, err
	default:
		failure := &apierrors.StatusError{}
		if err := json.Unmarshal(data, &failure.ErrStatus); err != nil {
			return "", nil, err
		}
		return "", nil, failure
	}
}

func (w *Watch) rebuild(err error) error {
	if apierrors.IsResourceExpired(err) || apierrors.IsGone(err) {
		return ErrExpired
	}
	return collectionError(w.ctx, w.group[0], err)
}
