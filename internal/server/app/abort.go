package app

import (
	"net/http"
	"sync"
	"time"

	"github.com/syncstate/syncstate/internal/server/cache"
)

// withAbort lets the cache cut off a watcher that has stopped reading. That takes the connection itself,
// which the stock filters hide.
func withAbort(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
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
