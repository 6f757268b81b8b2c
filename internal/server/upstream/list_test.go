package upstream

import (
	"encoding/json"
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

	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/projection"
)

func TestLaterPagesAreSizedByTheTargetsBeforeThem(t *testing.T) {
	target := func(bytes int) string {
		return fmt.Sprintf(`{"metadata":{"name":"a"},"spec":%q}`, strings.Repeat("x", bytes))
	}
	pages := []string{"", target(10), target(pageBytes / 100), "", target(2 * pageBytes), ""}
	limits := make(chan int, len(pages))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		limit, _ := strconv.Atoi(r.URL.Query().Get("limit"))
		limits <- limit
		page, _ := strconv.Atoi(r.URL.Query().Get("continue"))
		next := ""
		if page+1 < len(pages) {
			next = strconv.Itoa(page + 1)
		}
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprintf(w, `{"items":[%s],"metadata":{"continue":%q}}`, pages[page], next)
	}))
	defer server.Close()
	client, err := New(&rest.Config{Host: server.URL, QPS: -1})
	if err != nil {
		t.Fatal(err)
	}
	b := &binding.Binding{GVR: schema.GroupVersionResource{Resource: "toys"}, Kind: projection.Kind{Projector: projection.Broken()}}
	var got []int
	for pager := client.NewPager(Group{b}); pager.More(); {
		if err := pager.ReadPage(t.Context(), func([]*projection.Record) {}); err != nil {
			t.Fatal(err)
		}
		got = append(got, <-limits)
	}
	if want := []int{firstPageSize, firstPageSize, maxPageSize, 100, 100, 1}; !slices.Equal(got, want) {
		t.Errorf("asked for %v, want %v", got, want)
	}
}

func TestAListThatIsCutShortIsAnError(t *testing.T) {
	const whole = `{"kind":"ToyList","metadata":{"resourceVersion":"7"},"items":[{"a":1},{"b":[2]}]}`
	for length := range len(whole) + 1 {
		var metadata metav1.ListMeta
		items := 0
		err := decodeList(json.NewDecoder(strings.NewReader(whole[:length])), &metadata, func([]byte) error { items++; return nil })
		switch {
		case length < len(whole) && err == nil:
			t.Errorf("%q passes for a whole list", whole[:length])
		case length == len(whole) && (err != nil || items != 2 || metadata.ResourceVersion != "7"):
			t.Errorf("the whole list gives %d items at %q and %v, want 2 at 7", items, metadata.ResourceVersion, err)
		}
	}
}
