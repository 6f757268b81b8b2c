package app

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apiserver/pkg/endpoints/handlers/responsewriters"
	"sigs.k8s.io/yaml"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// A view is small and shallow. The stock limits, made for any object, would let one request cost
// seconds: patches take time that grows with the square of their depth.
const (
	// maxBodyBytes has room for the longest detail with every byte escaped.
	maxBodyBytes       = 256 << 10
	maxBodyDepth       = 32
	maxPatchOperations = 100
)

func withBodyLimits(next http.Handler, serializer runtime.NegotiatedSerializer) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		if (req.Method == http.MethodPut || req.Method == http.MethodPatch) && strings.HasPrefix(req.URL.Path, groupVersionPath) {
			body, err := readBody(req.Body, req.Header.Get("Content-Type"))
			if err != nil {
				responsewriters.ErrorNegotiated(err, serializer, v1alpha1.SchemeGroupVersion, w, req)
				return
			}
			req = req.WithContext(req.Context())
			req.Body = io.NopCloser(bytes.NewReader(body))
		}
		next.ServeHTTP(w, req)
	})
}

func readBody(from io.Reader, contentType string) ([]byte, error) {
	body, err := io.ReadAll(io.LimitReader(from, maxBodyBytes+1))
	if err != nil {
		return nil, apierrors.NewBadRequest("the body could not be read: " + err.Error())
	}
	asJSON := body
	if len(body) <= maxBodyBytes && strings.Contains(strings.ToLower(contentType), "yaml") && !json.Valid(body) {
		if asJSON, err = yaml.YAMLToJSON(body); err != nil {
			return nil, apierrors.NewBadRequest("the body is not valid YAML: " + err.Error())
		}
	}
	if len(asJSON) > maxBodyBytes {
		return nil, apierrors.NewRequestEntityTooLargeError(fmt.Sprintf(
			"the body is larger than %d KiB; a detail takes at most %d KiB", maxBodyBytes>>10, v1alpha1.MaxDetailBytes>>10))
	}

	depth, children := measure(asJSON)
	switch {
	case depth > maxBodyDepth:
		return nil, apierrors.NewBadRequest(fmt.Sprintf("the body is nested more than %d levels deep, which no SyncState is", maxBodyDepth))
	case children > maxPatchOperations && strings.HasPrefix(contentType, string(types.JSONPatchType)):
		return nil, apierrors.NewRequestEntityTooLargeError(fmt.Sprintf("a JSON patch takes at most %d operations", maxPatchOperations))
	}
	return body, nil
}

// measure returns how deep JSON nests, and how many objects or lists its outermost value holds.
// What is malformed is left for the decoder to name.
func measure(data []byte) (maxDepth, children int) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	// A number that no float64 holds must not end the measuring.
	decoder.UseNumber()
	for depth := 0; ; {
		token, err := decoder.Token()
		if err != nil {
			return maxDepth, children
		}
		switch token {
		case json.Delim('{'), json.Delim('['):
			depth++
			if depth == 2 {
				children++
			}
			maxDepth = max(maxDepth, depth)
		case json.Delim('}'), json.Delim(']'):
			depth--
		}
	}
}
