package integration

import (
	"bufio"
	"bytes"
	"crypto/tls"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/hack/cluster"
)

// interceptor decides what becomes of one of the server's requests. forward passes it on.
type interceptor func(w http.ResponseWriter, r *http.Request, forward http.Handler)

// proxy sits between the replicas and kube-apiserver, and injects faults.
type proxy struct {
	*httptest.Server
	interceptor atomic.Pointer[interceptor]
	// delay holds back each event of the targets' watches; gate, while locked, holds back all.
	delay atomic.Int64
	gate  sync.RWMutex

	mutex   sync.Mutex
	watches map[*io.PipeWriter]bool
	opened  int
}

func serveTLS(t testing.TB, handler http.Handler) *httptest.Server {
	pair := must(cluster.ServingCertificate(plane.CA))(t)
	server := httptest.NewUnstartedServer(handler)
	server.TLS = &tls.Config{Certificates: []tls.Certificate{must(tls.X509KeyPair(pair.Cert, pair.Key))(t)}, MinVersion: tls.VersionTLS12}
	server.EnableHTTP2, server.Config.ErrorLog = true, log.New(io.Discard, "", 0)
	server.StartTLS()
	return server
}

func newProxy(t testing.TB) *proxy {
	p := &proxy{watches: map[*io.PipeWriter]bool{}}
	forward := httputil.NewSingleHostReverseProxy(must(url.Parse(plane.Admin.Host))(t))
	forward.Transport = must(rest.TransportFor(rest.AnonymousClientConfig(plane.Admin)))(t)
	forward.FlushInterval, forward.ErrorLog = -1, log.New(io.Discard, "", 0)
	forward.ModifyResponse = func(response *http.Response) error {
		if isWatch(response.Request) && isAboutTargets(response.Request) && response.StatusCode == http.StatusOK {
			response.Body = p.relay(response.Body)
		}
		return nil
	}
	p.Server = serveTLS(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// A client stops sending when it is refused, and a reverse proxy that still waits for the body never ends its response.
		body, err := io.ReadAll(r.Body)
		if err != nil {
			return
		}
		r.Body = io.NopCloser(bytes.NewReader(body))
		if intercept := p.interceptor.Load(); intercept != nil {
			(*intercept)(w, r, forward)
		} else {
			forward.ServeHTTP(w, r)
		}
	}))
	return p
}

func isWatch(r *http.Request) bool { return r.URL.Query().Get("watch") == "true" }

func isAboutTargets(r *http.Request) bool {
	return strings.HasPrefix(r.URL.Path, "/apis/") && strings.Contains(r.URL.Path, "example.com/")
}

// intercept applies to the requests that match, until the test ends or restore is called.
func (p *proxy) intercept(t testing.TB, matches func(*http.Request) bool, do interceptor) (restore func()) {
	p.interceptor.Store(new(interceptor(func(w http.ResponseWriter, r *http.Request, forward http.Handler) {
		if matches(r) {
			do(w, r, forward)
		} else {
			forward.ServeHTTP(w, r)
		}
	})))
	restore = func() { p.interceptor.Store(nil) }
	t.Cleanup(restore)
	return restore
}

// holdWatches stops the flow of events until the test ends or release is called.
func (p *proxy) holdWatches(t testing.TB) (release func()) {
	p.gate.Lock()
	release = sync.OnceFunc(p.gate.Unlock)
	t.Cleanup(release)
	return release
}

func (p *proxy) relay(upstream io.ReadCloser) io.ReadCloser {
	type event struct {
		line []byte
		due  time.Time
	}
	events := make(chan event, 10_000)
	go func() {
		defer close(events)
		for lines := bufio.NewReader(upstream); ; {
			line, err := lines.ReadBytes('\n')
			if err != nil {
				return
			}
			events <- event{line, time.Now().Add(time.Duration(p.delay.Load()))}
		}
	}()

	reader, writer := io.Pipe()
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.watches[writer] = true
	p.opened++
	go func() {
		for e := range events {
			time.Sleep(time.Until(e.due))
			p.gate.RLock()
			_, _ = writer.Write(e.line)
			p.gate.RUnlock()
		}
		_ = writer.Close()
		p.mutex.Lock()
		defer p.mutex.Unlock()
		delete(p.watches, writer)
	}()
	// The proxy's read ends with the request's context, and with it the goroutines above.
	return reader
}

// breakWatches cuts every watch of targets or, if expire is set, ends it with 410.
func (p *proxy) breakWatches(expire bool) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for writer := range p.watches {
		if expire {
			_, _ = io.WriteString(writer, `{"type":"ERROR","object":{"kind":"Status","apiVersion":"v1","status":"Failure","reason":"Expired","code":410}}`+"\n")
		}
		writer.CloseWithError(io.ErrUnexpectedEOF)
	}
}

func (p *proxy) watchCounts() (open, ever int) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return len(p.watches), p.opened
}

func isTargetPatch(r *http.Request) bool { return r.Method == http.MethodPatch && isAboutTargets(r) }
