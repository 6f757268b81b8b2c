package server

import (
	"net/http"
	"sync"
	"time"

	"github.com/syncstate/syncstate/internal/cache"
)

// withConnectionControl does the two things that need the connection itself, which the stock filters hide.
func withConnectionControl(next http.Handler, shuttingDown <-chan struct{}) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		select {
		case <-shuttingDown:
			// Through the shutdown delay, each answer moves one of kube-apiserver's connections to another
			// replica. Closing them all at the end would race with the requests that are on their way.
			if req.ProtoMajor == 1 {
				w.Header().Set("Connection", "close")
			}
		default:
		}

		// Once the handler has returned, the connection may be serving another request.
		var mutex sync.Mutex
		returned := false
		defer func() {
			mutex.Lock()
			defer mutex.Unlock()
			returned = true
		}()
		next.ServeHTTP(w, req.WithContext(cache.WithAbort(req.Context(), func() {
			mutex.Lock()
			defer mutex.Unlock()
			if !returned {
				// This fails only if the connection is gone already.
				_ = http.NewResponseController(w).SetWriteDeadline(time.Now())
			}
		})))
	})
}
