package integration

import (
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

func TestALargeListIsCompressedAndTheSameInEveryEncoding(t *testing.T) {
	serve(t, setup{})
	ns := newNamespace(t)
	const count = 12
	detail := strings.Repeat(`<é "\ & `+"\n", 2000)
	for i := range count {
		toy := toys.create(t, ns, fmt.Sprint("toy", i))
		toy.patch(t, "metadata: {labels: {b: '', a: x}}")
		toy.setStatus(t, fmt.Sprintf("{syncStatus: {lastSyncedGeneration: 1, phase: Error, detail: %q}}", detail))
	}
	list := func(query string, headers ...string) response {
		return call(t, plane.Admin, http.MethodGet, everything(ns)+query, "", "", headers...)
	}

	compressed := list("", "Accept-Encoding", "gzip")
	check(t, same(compressed.header.Get("Content-Encoding"), "gzip"))
	items := decode[v1alpha1.SyncStateList](t, string(must(io.ReadAll(must(gzip.NewReader(strings.NewReader(compressed.body)))(t)))(t))).Items
	check(t, same(len(items), count))
	check(t, same(items[count-1].Status.Detail, detail))
	check(t, same(list("", "Accept-Encoding", "identity").list(t).Items, items))
	check(t, same(list("?pretty=true").list(t).Items, items))
	var fromYAML v1alpha1.SyncStateList
	check(t, yaml.UnmarshalStrict([]byte(list("", "Accept", "application/yaml").body), &fromYAML))
	check(t, same(fromYAML.Items, items))
	for _, as := range []string{"Table", "PartialObjectMetadataList"} {
		built := list("", "Accept", "application/json;g=meta.k8s.io;v=v1;as="+as)
		check(t, built.is(http.StatusOK, `"kind":"`+as+`"`, items[count-1].Name))
	}
}

// A later page of a quiet kind comes from etcd, which made a consistent list slower than direct access.
func TestAConsistentListAsksForItsMetadataInOnePiece(t *testing.T) {
	d := serve(t, setup{proxied: true})
	ns := newNamespace(t)
	toys.create(t, ns, "robot")
	queries := make(chan string, 10)
	d.proxy.intercept(t, isMetadataList, func(w http.ResponseWriter, r *http.Request, forward http.Handler) {
		queries <- r.URL.RawQuery
		forward.ServeHTTP(w, r)
	})
	check(t, same(len(get(t, toys.collection(ns)+"&limit=500").list(t).Items), 1))
	check(t, lacks(receive(t, queries), "limit"))
	check(t, same(len(queries), 0))
}
