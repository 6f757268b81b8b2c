package upstream

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/projection"
)

const (
	// pageTimeout is kube-apiserver's own limit.
	pageTimeout = time.Minute
	// The first page is small, since the size of the targets is not known yet. Later ones hold about pageBytes,
	// and at most maxPageSize targets. kube-apiserver walks over the rest of the list for each page, so small
	// ones make a long list's time grow with its square.
	firstPageSize = 50
	pageBytes     = 4 << 20
	maxPageSize   = 5000
)

// Group is one or more bindings that cover the same targets, as the reporters of a kind do. One list or watch
// serves them all, and gives a record for each, in the group's order.
type Group []*binding.Binding

func (g Group) project(data []byte) ([]*projection.Record, error) {
	target, err := projection.ParseTarget(data)
	if err != nil {
		return nil, err
	}
	records := make([]*projection.Record, len(g))
	for i, b := range g {
		records[i] = b.ProjectTarget(target)
	}
	return records, nil
}

// Pager reads a consistent list page by page. Pages work against any server and fail promptly, whereas a server
// that ignores sendInitialEvents leaves a streaming list hanging.
type Pager struct {
	client *Client
	group  Group
	size   int64
	last   *metav1.ListMeta
}

// NewPager returns a Pager for all of a group's targets.
func (c *Client) NewPager(group Group) *Pager {
	return &Pager{client: c, group: group, size: firstPageSize}
}

// More reports whether a page is left.
func (p *Pager) More() bool { return p.last == nil || p.last.Continue != "" }

// Version returns the resourceVersion of a list that has been read.
func (p *Pager) Version() (uint64, error) { return ParseVersion(p.group[0], p.last.ResourceVersion) }

// ReadPage visits the targets of the next page. It holds only one of them in memory at a time.
func (p *Pager) ReadPage(ctx context.Context, visit func([]*projection.Record)) error {
	ctx, cancel := context.WithTimeout(ctx, pageTimeout)
	defer cancel()
	request := p.client.collection(p.group[0], "", nil).Param("limit", strconv.FormatInt(p.size, 10))
	if p.last != nil {
		request.Param("continue", p.last.Continue)
	}
	var targets, bytes int64
	metadata, err := streamList(ctx, request, p.group[0], func(data []byte) error {
		targets, bytes = targets+1, bytes+int64(len(data))
		records, err := p.group.project(data)
		if err == nil {
			visit(records)
		}
		return err
	})
	if err != nil {
		return err
	}
	p.last = metadata
	// A page may be empty and yet not the last.
	if targets > 0 {
		p.size = min(1+pageBytes*targets/bytes, maxPageSize)
	}
	return nil
}

// ListByName returns the current state of the targets that have a name, and the list's version.
func (c *Client) ListByName(ctx context.Context, b *binding.Binding, namespace, name string) ([]*projection.Record, uint64, error) {
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	var records []*projection.Record
	request := c.collection(b, namespace, nil, fields.OneTermEqualSelector("metadata.name", name))
	metadata, err := streamList(ctx, request, b, func(data []byte) error {
		record, err := b.Project(data)
		records = append(records, record)
		return err
	})
	if err != nil {
		return nil, 0, err
	}
	version, err := ParseVersion(b, metadata.ResourceVersion)
	return records, version, err
}

func streamList(ctx context.Context, request *rest.Request, b *binding.Binding, visit func([]byte) error) (*metav1.ListMeta, error) {
	var metadata metav1.ListMeta
	start := time.Now()
	err := readBody(ctx, request, func(body io.Reader) error { return decodeList(json.NewDecoder(body), &metadata, visit) })
	observe(ctx, b, "list", start, err)
	if err != nil {
		return nil, collectionError(ctx, b, err)
	}
	return &metadata, nil
}

func readBody(ctx context.Context, request *rest.Request, read func(io.Reader) error) error {
	body, err := request.Stream(ctx)
	if err != nil {
		return err
	}
	defer body.Close()
	if err := read(body); err != nil {
		return fmt.Errorf("reading a list: %w", err)
	}
	// Closing a body before its end would cost an HTTP/1.1 connection.
	_, err = io.Copy(io.Discard, body)
	return err
}

func decodeList(decoder *json.Decoder, metadata *metav1.ListMeta, visit func([]byte) error) error {
	return decodeEach(decoder, '{', func() error {
		key, err := decoder.Token()
		switch {
		case err != nil:
			return err
		case key == "metadata":
			return decoder.Decode(metadata)
		case key != "items":
			return decoder.Decode(&json.RawMessage{})
		}
		return decodeEach(decoder, '[', func() error {
			var item json.RawMessage
			if err := decoder.Decode(&item); err != nil {
				return err
			}
			return visit(item)
		})
	})
}

// decodeEach calls decode for each element of the next object or array. null has none.
func decodeEach(decoder *json.Decoder, opening json.Delim, decode func() error) error {
	token, err := decoder.Token()
	switch {
	case err != nil, token == nil:
		return err
	case token != opening:
		return fmt.Errorf("expected %v", opening)
	}
	for decoder.More() {
		if err := decode(); err != nil {
			return err
		}
	}
	// More is also false where the body was cut short, and then there is no closing delimiter.
	_, err = decoder.Token()
	return err
}

// collectionError never takes a 404 for an empty kind: its objects may live on under another version.
func collectionError(ctx context.Context, b *binding.Binding, err error) error {
	err = readError(ctx, b, err)
	if errors.Is(err, ErrNotFound) {
		return apierrors.NewServiceUnavailable(fmt.Sprintf("%s cannot be read: kube-apiserver does not serve it in %s", b.Resource, b.APIVersion))
	}
	return err
}
