package main

import (
	"context"
	"net/http"
	"net/url"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/syncstate/syncstate/test/soak/audit"
)

type readForm int

const (
	asGet readForm = iota
	asList
	asStreamingList
)

type readOptions struct {
	query audit.Query
	form  readForm
	// cached sends resourceVersion=0.
	cached bool
}

// consistent is also true for a list of one name, whatever its resourceVersion.
func (o readOptions) consistent() bool { return !o.cached || o.form != asGet && o.query.Name != "" }

func (o readOptions) request() request {
	parameters := url.Values{}
	if o.cached {
		parameters.Set("resourceVersion", "0")
	}
	switch o.form {
	case asGet:
		path := subresourcePath(o.query.Resource, o.query.Namespace, o.query.Name)
		return request{method: http.MethodGet, path: path + "?" + parameters.Encode()}
	case asStreamingList:
		parameters.Set("watch", "true")
		parameters.Set("sendInitialEvents", "true")
		parameters.Set("allowWatchBookmarks", "true")
		parameters.Set("resourceVersionMatch", string(metav1.ResourceVersionMatchNotOlderThan))
	}
	return request{method: http.MethodGet, path: listPath(o.query, parameters), streamsList: o.form == asStreamingList}
}

func (o readOptions) category() string {
	switch {
	case !o.consistent():
		return "gets and lists from the cache"
	case o.form == asGet:
		return "consistent gets"
	case o.query.Resource != "":
		return "consistent lists of one kind"
	default:
		return "consistent lists of all kinds"
	}
}

func (c *client) anyListForm() readForm {
	return pick(c.random, []readForm{asList, asList, asStreamingList})
}

func (c *client) anyRead() readOptions {
	query, choice := c.anyTarget(), c.random.IntN(10)
	if choice < 4 {
		return readOptions{query: query, form: asGet}
	}
	if choice > 4 {
		query.Name = ""
	}
	if choice >= 8 {
		query.Resource = ""
	}
	if c.random.IntN(2) == 0 {
		query.Namespace = ""
	}
	query.Unsynced = c.random.IntN(2) == 0
	return readOptions{query: query, form: c.anyListForm()}
}

// fetch leaves the recording to its caller. It also returns a list's resourceVersion.
func (c *client) fetch(ctx context.Context, options readOptions) (audit.Read, string, error) {
	r := options.request()
	read := audit.Read{Query: options.query, Cached: !options.consistent(), Span: audit.Span{Sent: c.recorder.now()}}
	answer := pick(c.random, c.endpoints).send(ctx, r)
	read.Span.Answered = c.recorder.now()
	read.Bound, read.Partial = c.recorder.boundThroughout(read.Span.Sent), answer.partial

	var resourceVersion string
	var err error
	switch {
	case answer.code == http.StatusNotFound:
	case answer.code != http.StatusOK:
		return read, "", c.failure(r, answer)
	case options.form == asGet:
		read.Views = make([]audit.View, 1)
		read.Views[0], err = decodeView(answer.body)
	default:
		read.Views, resourceVersion, err = decodeList(answer.body)
	}
	c.recorder.countOperation(options.category())
	if read.Partial {
		c.recorder.count("lists that were partial, with a Warning", 1)
	}
	return read, resourceVersion, err
}

func (c *client) read(ctx context.Context, options readOptions) (audit.Read, error) {
	read, _, err := c.fetch(ctx, options)
	if err == nil {
		c.recorder.record(func(journal *audit.Journal) { journal.Reads = append(journal.Reads, read) })
	}
	return read, err
}
