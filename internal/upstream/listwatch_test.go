package upstream

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/internal/binding"
	"github.com/syncstate/syncstate/internal/projection"
)

func TestLaterPagesAreSizedByTheTargetsBeforeThem(t *testing.T) {
	target := func(bytes int) string { return fmt.Sprintf(`{"spec":%q}`, strings.Repeat("x", bytes)) }
	pages := []string{"", target(10), target(pageBytes / 100), "", target(2 * pageBytes), "", ""}
	tokens := []string{"", "1", "2", "3", "4", "5", ""}
	limits := make(chan int, len(pages))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		limit, _ := strconv.Atoi(r.URL.Query().Get("limit"))
		page := pages[len(limits)]
		limits <- limit
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprintf(w, `{"items":[%s]}`, page)
	}))
	defer server.Close()
	client, err := New(&rest.Config{Host: server.URL, QPS: -1})
	if err != nil {
		t.Fatal(err)
	}
	source := &listWatch{client: client, binding: &binding.Binding{GVR: schema.GroupVersionResource{Resource: "toys"}, Kind: projection.Kind{Projector: projection.Broken()}}}
	for _, token := range tokens {
		if _, err := source.ListWithContext(t.Context(), metav1.ListOptions{Limit: 500, Continue: token}); err != nil {
			t.Fatal(err)
		}
	}
	var got []int
	for range pages {
		got = append(got, <-limits)
	}
	if want := []int{500, 500, maxPageSize, 100, 100, 1, 500}; !slices.Equal(got, want) {
		t.Errorf("asked for %v, want %v", got, want)
	}
}
