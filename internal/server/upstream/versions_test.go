package upstream

import (
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/internal/shared/binding"
)

// slowServer refuses each request after a while, unless the request has ended by then.
type slowServer time.Duration

func (s slowServer) RoundTrip(request *http.Request) (*http.Response, error) {
	select {
	case <-time.After(time.Duration(s)):
		return &http.Response{StatusCode: http.StatusTooManyRequests, Body: http.NoBody}, nil
	case <-request.Context().Done():
		return nil, request.Context().Err()
	}
}

func TestALargeKindHasLongerToAnswerAList(t *testing.T) {
	client, err := New(&rest.Config{Host: "http://localhost", QPS: -1, Transport: slowServer(40 * time.Second)})
	if err != nil {
		t.Fatal(err)
	}
	b := &binding.Binding{GVR: schema.GroupVersionResource{Resource: "toys"}}
	// The clock in there is a fake one.
	synctest.Test(t, func(t *testing.T) {
		for targets, want := range map[int]func(error) bool{100: apierrors.IsTimeout, 100_000: apierrors.IsTooManyRequests} {
			if _, err := client.ListVersions(t.Context(), b, Scope{Labels: labels.Everything()}, targets, nil); !want(err) {
				t.Errorf("%d targets: %v", targets, err)
			}
		}
	})
}
