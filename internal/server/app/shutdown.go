package app

import (
	"net/http"

	"k8s.io/apiserver/pkg/endpoints/request"
	"k8s.io/apiserver/pkg/endpoints/responsewriter"
)

// withClosingAtShutdown ends each connection with its next answer once the shutdown has begun, which
// moves kube-apiserver to another replica. The stock server closes them all straight after its last
// answer. That races with the next request on them, and kube-apiserver cannot send a write twice.
func withClosingAtShutdown(next http.Handler, shuttingDown <-chan struct{}) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		if req.ProtoMajor == 1 {
			w = responsewriter.WrapForHTTP1Or2(&closingWriter{w, shuttingDown})
		}
		next.ServeHTTP(w, req)
	})
}

// closingWriter decides as late as it can, since a slow request may have begun before the shutdown.
type closingWriter struct {
	http.ResponseWriter
	shuttingDown <-chan struct{}
}

func (w *closingWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func (w *closingWriter) WriteHeader(code int) {
	w.closeIfShuttingDown()
	w.ResponseWriter.WriteHeader(code)
}

// Write sends the header too, if that has not been sent.
func (w *closingWriter) Write(data []byte) (int, error) {
	w.closeIfShuttingDown()
	return w.ResponseWriter.Write(data)
}

func (w *closingWriter) closeIfShuttingDown() {
	select {
	case <-w.shuttingDown:
		w.Header().Set("Connection", "close")
	default:
	}
}

// withClosingWatches never leaves a watch's connection open. Its header is long gone when a shutdown
// begins, and it is among the last answers to end.
func withClosingWatches(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		if info, ok := request.RequestInfoFrom(req.Context()); ok && info.Verb == "watch" && req.ProtoMajor == 1 {
			w.Header().Set("Connection", "close")
		}
		next.ServeHTTP(w, req)
	})
}
