package integration

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/hack/cluster"
	"github.com/syncstate/syncstate/internal/server/certificates"
)

func withCertificate(config *rest.Config, pair certificates.KeyPair) *rest.Config {
	config = rest.CopyConfig(config)
	config.CertData, config.KeyData = pair.Cert, pair.Key
	return config
}

var claimsToBeAdmin = []string{"X-Remote-User", "admin", "X-Remote-Group", "system:masters"}

func TestTheOwnPortTrustsOnlyTheFrontProxy(t *testing.T) {
	d := serve(t, setup{})
	robot := toys.create(t, newNamespace(t), "robot")
	anonymous := direct(t, d.replicas[0], rest.AnonymousClientConfig(plane.Admin))
	stranger := must(certificates.NewAuthority("front-proxy-ca"))(t)

	for name, row := range map[string]struct {
		config *rest.Config
		want   int
	}{
		"no certificate":             {anonymous, http.StatusForbidden},
		"an ordinary user's":         {withCertificate(anonymous, must(cluster.ClientCertificate(plane.CA, "front-proxy-client"))(t)), http.StatusForbidden},
		"one from another authority": {withCertificate(anonymous, must(cluster.ClientCertificate(stranger, "front-proxy-client"))(t)), http.StatusUnauthorized},
		"a service account's token":  {direct(t, d.replicas[0], newUser(t, robot.namespace).Config), http.StatusForbidden},
		"the front proxy's":          {withCertificate(anonymous, plane.FrontProxy), http.StatusOK},
	} {
		if err := call(t, row.config, http.MethodGet, robot.subresource(), "", "", claimsToBeAdmin...).is(row.want); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	for path, want := range map[string]int{robot.subresource(): http.StatusForbidden, apiPath: http.StatusForbidden, "/metrics": http.StatusForbidden, "/livez": http.StatusOK} {
		check(t, call(t, anonymous, http.MethodGet, path, "", "").is(want))
	}
	// Even the front proxy's word is not taken for what a user may do.
	check(t, call(t, withCertificate(anonymous, plane.FrontProxy), http.MethodGet, robot.subresource(), "", "", "X-Remote-User", "nobody").is(http.StatusForbidden))

	check(t, plane.ReplaceFrontProxyCA())
	eventually(t, func() error {
		return call(t, withCertificate(anonymous, plane.FrontProxy), http.MethodGet, robot.subresource(), "", "", claimsToBeAdmin...).is(http.StatusOK)
	})
	eventually(t, func() error { return get(t, robot.subresource()).is(http.StatusOK) })
}

func isAccessReview(r *http.Request) bool {
	return strings.HasSuffix(r.URL.Path, "/subjectaccessreviews")
}

func TestAccessReviews(t *testing.T) {
	d := serve(t, setup{proxied: true, args: []string{"--authorization-webhook-cache-authorized-ttl=1h"}})
	ns := newNamespace(t)
	targets := []object{toys.create(t, ns, "a"), toys.create(t, ns, "b"), toys.create(t, ns, "c")}
	u := toyWriter(t, ns)

	reviews := make(chan string, 100)
	d.proxy.intercept(t, isAccessReview, func(w http.ResponseWriter, r *http.Request, forward http.Handler) {
		body, _ := io.ReadAll(r.Body)
		if bytes.Contains(body, []byte(u.name)) {
			reviews <- string(body)
		}
		r.Body = io.NopCloser(bytes.NewReader(body))
		forward.ServeHTTP(w, r)
	})
	// Behind the front proxy one review serves every name. On the own port each has its own.
	for config, want := range map[*rest.Config]int{u.Config: 1, direct(t, d.replicas[0], u.Config): len(targets)} {
		before := len(reviews)
		for _, o := range targets {
			check(t, call(t, config, http.MethodGet, o.subresource(), "", "").is(http.StatusOK))
		}
		check(t, same(len(reviews)-before, want))
	}

	d.proxy.intercept(t, isAccessReview, func(w http.ResponseWriter, _ *http.Request, _ http.Handler) { w.WriteHeader(http.StatusBadGateway) })
	check(t, call(t, u.Config, http.MethodPatch, targets[0].subresource(), types.MergePatchType, toJSON(t, finished)).is(http.StatusInternalServerError))
	check(t, targets[0].statusIs(t, "null"))
}

func TestMalformedAndOversizedRequestsGetA4xx(t *testing.T) {
	replica := serve(t, setup{args: []string{"--profiling"}}).replicas[0]
	robot := toys.create(t, newNamespace(t), "robot")
	list, path := everything(robot.namespace), robot.subresource()+"?fieldManager=m"
	nested := func(open, closed string, depth int) string {
		return strings.Repeat(open, depth) + "1" + strings.Repeat(closed, depth)
	}
	steps := func(step string, count int) string { return "[" + strings.Repeat(step+",", count-1) + step + "]" }
	aliases := "a0: &a0 [x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		aliases += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 8))
	}
	doubling := `{"op":"copy","from":"/metadata","path":"/metadata/c%d"}`
	var doublings []string
	for i := range 60 {
		doublings = append(doublings, fmt.Sprintf(doubling, i))
	}

	heap := heapInUse(t, replica)
	for name, r := range map[string]struct {
		method, path string
		contentType  types.PatchType
		body         string
		want         int
	}{
		"oversized":           {http.MethodPut, path, "application/json", `{"status":{"detail":"` + strings.Repeat("x", 300<<10) + `"}}`, 413},
		"deep merge patch":    {http.MethodPatch, path, types.MergePatchType, nested(`{"a":`, "}", 9000), 400},
		"deep object":         {http.MethodPut, path, "application/json", nested("[", "]", 100_000), 400},
		"deep YAML":           {http.MethodPatch, path, types.ApplyYAMLPatchType, nested("{a: ", "}", 9000), 400},
		"YAML aliases":        {http.MethodPatch, path, types.ApplyYAMLPatchType, aliases, 400},
		"10,000 steps":        {http.MethodPatch, path, types.JSONPatchType, steps(`{"op":"test","path":""}`, 10_000), 413},
		"101 steps":           {http.MethodPatch, path, types.JSONPatchType, steps(`{"op":"add","path":"/status/detail","value":"x"}`, 101), 413},
		"doubling steps":      {http.MethodPatch, path, types.JSONPatchType, "[" + strings.Join(doublings, ",") + "]", 422},
		"not JSON":            {http.MethodPatch, path, types.MergePatchType, "{", 400},
		"not an object":       {http.MethodPatch, path, types.MergePatchType, "[]", 400},
		"no merge key":        {http.MethodPatch, path, types.StrategicMergePatchType, `{"status":{"conditions":[{}]}}`, 400},
		"wrong type":          {http.MethodPatch, path, types.MergePatchType, `{"status":{"lastSyncedGeneration":"one"}}`, 422},
		"another kind":        {http.MethodPut, path, "application/json", `{"apiVersion":"syncstate.dev/v1alpha1","kind":"ClusterSyncState","metadata":{"name":"robot"}}`, 400},
		"protobuf":            {http.MethodPut, path, "application/vnd.kubernetes.protobuf", "k8s", 415},
		"create":              {http.MethodPost, list, "application/json", "{}", 405},
		"delete":              {http.MethodDelete, path, "", "", 405},
		"below the view":      {http.MethodGet, robot.subresource() + "/spec", "", "", 404},
		"name without a kind": {http.MethodGet, list + "/:robot", "", "", 404},
		"name of dots":        {http.MethodGet, list + "/toys.example.com:..", "", "", 400},
		"name with a percent": {http.MethodGet, list + "/toys.example.com:a%252Fstatus", "", "", 400},
		"long name":           {http.MethodGet, list + "/toys.example.com:" + strings.Repeat("a", 5000), "", "", 400},
		"bad namespace":       {http.MethodGet, apiPath + "/namespaces/No_Such/syncstates", "", "", 400},
		"selected namespace":  {http.MethodGet, apiPath + "/syncstates?fieldSelector=" + url.QueryEscape("metadata.namespace=../x"), "", "", 400},
		"bad label selector":  {http.MethodGet, list + "?labelSelector=" + url.QueryEscape("a in ("), "", "", 400},
		"bad field selector":  {http.MethodGet, list + "?fieldSelector=synced", "", "", 400},
		"long selector":       {http.MethodGet, list + "?labelSelector=" + strings.Repeat("a,", 5000) + "a", "", "", 400},
		"continue":            {http.MethodGet, list + "?continue=x", "", "", 400},
	} {
		if err := call(t, plane.Admin, r.method, r.path, r.contentType, r.body).is(r.want); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	check(t, robot.statusIs(t, "null"))

	// No selector, however odd, can make a kind count as unreadable.
	for _, name := range []string{"..", "a/b", "%", `a\,b`, "\x00", strings.Repeat("a", 3000)} {
		if answer := get(t, list+"?fieldSelector="+url.QueryEscape("spec.target.name="+name)); answer.code >= 500 || answer.warnings() != "" {
			t.Errorf("the name %.20q gives %d %s %s", name, answer.code, answer.warnings(), answer.body)
		}
	}
	check(t, lacks(replica.Log(), "unreadable", "panic"))
	if now, resident := heapInUse(t, replica), metric(t, replica, "process_resident_memory_bytes"); now > heap+16<<20 || resident > 256<<20 {
		t.Errorf("the heap went from %d to %d bytes, with %.0f resident", heap, now, resident)
	}
}

func TestAFloodAboveTheInFlightLimitGets429(t *testing.T) {
	const limit, flood = 8, 100
	d := serve(t, setup{proxied: true, args: []string{fmt.Sprint("--max-requests-inflight=", limit)}})
	robot := toys.create(t, newNamespace(t), "robot")
	u := toyWriter(t, robot.namespace)
	release := make(chan struct{})
	d.proxy.intercept(t, func(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, "/toys/robot") }, func(w http.ResponseWriter, r *http.Request, forward http.Handler) {
		select {
		case <-release:
			forward.ServeHTTP(w, r)
		case <-r.Context().Done():
		}
	})
	codes := make(chan int, flood)
	for range flood {
		go func() {
			answer, _ := tryCall(t.Context(), u.Config, http.MethodGet, robot.subresource(), "", "")
			codes <- answer.code
		}()
	}
	// The refusals come while the admitted requests are still held.
	for range flood - limit {
		check(t, same(receive(t, codes), http.StatusTooManyRequests))
	}
	close(release)
	admitted := 0
	for range limit {
		if receive(t, codes) == http.StatusOK {
			admitted++
		}
	}
	check(t, same(admitted > 0, true))
	check(t, call(t, u.Config, http.MethodGet, robot.subresource(), "", "").is(http.StatusOK))
}
