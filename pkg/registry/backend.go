package registry

import (
	"github.com/syncstate/syncstate/internal/binding"
	"github.com/syncstate/syncstate/internal/cache"
	"github.com/syncstate/syncstate/internal/upstream"
	"github.com/syncstate/syncstate/internal/write"
)

// backend is what all routes to a target share.
type backend struct {
	bindings *binding.Table
	cache    *cache.Cache
	upstream *upstream.Client
	writer   *write.Writer
}
