package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"

	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/hack/cluster"
)

// caller has client-go's transport, with HTTP/2 and gzip, and neither its retries nor its decoding.
type caller struct {
	client           *http.Client
	host, kubeconfig string
}

func newCaller(config *rest.Config, kubeconfig string) (*caller, error) {
	client, err := rest.HTTPClientFor(config)
	return &caller{client, config.Host, kubeconfig}, errors.Join(err, cluster.WriteKubeconfig(kubeconfig, config))
}

// open fails on anything but success. headers are names and values in turn; with an Accept-Encoding, the
// body comes as it is on the wire.
func (c *caller) open(ctx context.Context, method, path, body string, headers ...string) (io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, method, c.host+path, strings.NewReader(body))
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
	if response.StatusCode >= http.StatusMultipleChoices || strings.Contains(response.Header.Get("Warning"), "partial") {
		defer response.Body.Close()
		message, _ := io.ReadAll(io.LimitReader(response.Body, 500))
		return nil, fmt.Errorf("%s %s: %s %s: %s", method, path, response.Status, response.Header.Get("Warning"), message)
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

func (c *caller) body(ctx context.Context, path string) ([]byte, error) {
	answer, err := c.open(ctx, http.MethodGet, path, "")
	if err != nil {
		return nil, err
	}
	defer answer.Close()
	return io.ReadAll(answer)
}
