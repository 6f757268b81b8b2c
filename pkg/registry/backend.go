package registry

import (
	"github.com/syncstate/syncstate/internal/server/cache"
	"github.com/syncstate/syncstate/internal/server/upstream"
	"github.com/syncstate/syncstate/internal/server/write"
	"github.com/syncstate/syncstate/internal/shared/binding"
)

// backend is what all routes to a target share.
type backend struct {
	bindings *binding.Table
	cache    *cache.Cache
	upstream *upstream.Client
	writer   *write.Writer
}
