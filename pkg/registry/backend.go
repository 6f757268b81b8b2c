package registry

import (
	"github.com/syncstate/syncstate/internal/server/bindings"
	"github.com/syncstate/syncstate/internal/server/cache"
	"github.com/syncstate/syncstate/internal/server/upstream"
	"github.com/syncstate/syncstate/internal/server/write"
)

// backend is what all routes to a target share.
type backend struct {
	bindings *bindings.Table
	cache    *cache.Cache
	upstream *upstream.Client
	writer   *write.Writer
}
