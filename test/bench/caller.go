package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"

	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// caller has client-go's transport, with HTTP/2 and gzip, and neither its retries nor its decoding.
type caller struct {
	client *http.Client
	config *rest.Config
}

func newCaller(config *rest.Config) (*caller, error) {
	client, err := rest.HTTPClientFor(config)
	return &caller{client: client, config: config}, err
}

// refusal is an answer that is not a complete success.
type refusal struct {
	request, message string
	code             int
	// partial are the warnings that say that a list is partial.
	partial []string
}

func (r *refusal) Error() string {
	return fmt.Sprintf("%s: %d %q: %s", r.request, r.code, r.partial, r.message)
}

// open fails on anything but a complete success. headers are names and values in turn; with an Accept-Encoding, the
// body comes as it is on the wire.
func (c *caller) open(ctx context.Context, method, path, body string, headers ...string) (io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, method, c.config.Host+path, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	if method == http.MethodPatch {
		request.Header.Set("Content-Type", "application/merge-patch+json")
	}
	for header := range slices.Chunk(headers, 2) {
		request.Header.Set(header[0], header[1])
	}
	response, err := c.client.Do(request)
	if err != nil {
		return nil, err
	}
	partial := slices.DeleteFunc(response.Header.Values("Warning"), func(warning string) bool {
		return !strings.Contains(warning, v1alpha1.PartialListWarning)
	})
	if response.StatusCode >= http.StatusMultipleChoices || len(partial) > 0 {
		defer response.Body.Close()
		message, _ := io.ReadAll(io.LimitReader(response.Body, 500))
		return nil, &refusal{request: method + " " + path, message: string(message), code: response.StatusCode, partial: partial}
	}
	return response.Body, nil
}

func (c *caller) count(ctx context.Context, method, path, body string, headers ...string) (int64, error) {
	answer, err := c.open(ctx, method, path, body, headers...)
	if err != nil {
		return 0, err
	}
	defer answer.Close()
	return io.Copy(io.Discard, answer)
}

func (c *caller) send(ctx context.Context, method, path, body string, headers ...string) error {
	_, err := c.count(ctx, method, path, body, headers...)
	return err
}

// getter returns work that reads one path to its end.
func (c *caller) getter(path string, headers ...string) work {
	return func(ctx context.Context, _ int) error { return c.send(ctx, http.MethodGet, path, "", headers...) }
}

func (c *caller) decode(ctx context.Context, path string, into any) error {
	answer, err := c.open(ctx, http.MethodGet, path, "")
	if err != nil {
		return err
	}
	defer answer.Close()
	return json.NewDecoder(answer).Decode(into)
}
