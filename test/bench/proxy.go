package main

import (
	"crypto/tls"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"

	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/hack/cluster"
)

// interceptor decides what becomes of one of the server's requests. forward passes it on to kube-apiserver.
type interceptor func(w http.ResponseWriter, r *http.Request, forward http.Handler)

// startProxy returns the URL of a proxy for kube-apiserver, and a function that ends it and the server behind it.
func (b *bench) startProxy(intercept interceptor) (address string, stop func(), err error) {
	target, err := url.Parse(b.cluster.Admin.Host)
	if err != nil {
		return "", nil, err
	}
	silent := log.New(io.Discard, "", 0)
	forward := httputil.NewSingleHostReverseProxy(target)
	forward.FlushInterval, forward.ErrorLog = -1, silent
	forward.Transport, err = rest.TransportFor(rest.AnonymousClientConfig(b.cluster.Admin))
	if err != nil {
		return "", nil, err
	}
	pair, err := cluster.ServingCertificate(b.cluster.CA)
	if err != nil {
		return "", nil, err
	}
	certificate, err := tls.X509KeyPair(pair.Cert, pair.Key)
	if err != nil {
		return "", nil, err
	}
	proxy := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { intercept(w, r, forward) }))
	proxy.TLS = &tls.Config{Certificates: []tls.Certificate{certificate}, MinVersion: tls.VersionTLS12}
	proxy.EnableHTTP2, proxy.Config.ErrorLog = true, silent
	proxy.StartTLS()
	return proxy.URL, func() {
		// Close waits for the server's watches to end.
		if b.server != nil {
			b.server.Kill()
		}
		proxy.Close()
	}, nil
}

func isWatch(r *http.Request) bool { return r.URL.Query().Get("watch") == "true" }
