// Package read gets the sync states of a selection from one cluster. Plan first chooses who judges each kind, from what the
// server says that it has bound, and only then the routes to that judge. So the caller's permissions never change a verdict.
package read

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"golang.org/x/sync/semaphore"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/flowcontrol"

	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/helm"
	"github.com/syncstate/syncstate/internal/shared/kinds"
	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/internal/shared/wait/follow"
)

const (
	// maxConcurrentReads bounds the lists in flight, and also the gets of one kind that cannot be listed.
	maxConcurrentReads = 16
	// These bound the requests of a caller who may not list, and so polls each object.
	requestsPerSecond, requestBurst = 200, 1000
)

// Source says who evaluates.
type Source string

const (
	// SourceAuto is the server for what it has bound, and the client for the rest. So is "".
	SourceAuto Source = "auto"
	// SourceServer is the server alone. Kinds that are not bound are skipped.
	SourceServer Source = "server"
	// SourceLocal is the client alone, which reads the targets and runs the built-in rules.
	SourceLocal Source = "local"
)

// Options change what is read.
type Options struct {
	Source Source
	// Bindings judge their kinds in place of the server and the built-in rules.
	Bindings []*binding.Source
	// Exclude leaves out kinds, and with a Name single objects.
	Exclude []Item
	// IgnoredFields are left out where an object is compared with its manifest. With IgnoreReleaseContent, those of a Helm release
	// are not compared at all.
	IgnoredFields        []string
	IgnoreReleaseContent bool
	// Until, if set, judges every object.
	Until *Until
	// ForWait doubts the answers of a kube-apiserver that may be starting, and gives a server that is down time to return.
	ForWait bool
	// Cached takes what the caches of the server or of kube-apiserver have, which may lag.
	Cached bool
	// Unsynced lets a selection without a kind leave out what is synced. Such streams cannot be followed.
	Unsynced bool
	// Warn is told what is worth knowing and changes no result.
	Warn func(string)
}

// Reader reads the sync states of one cluster. It is safe for concurrent use.
type Reader struct {
	// Client, Follower and Clock are for reading what lies beneath an object.
	Client   *kubernetes.Clientset
	Follower *follow.Follower
	Clock    *follow.Clock

	options Options
	raw     rest.Interface
	reads   *semaphore.Weighted

	comparisons comparisons

	mutex    sync.Mutex
	survey   *survey
	releases map[decide.Ref]*helm.Release
	// found has the kinds that have been looked up, for the case that they go.
	found map[string]*kinds.Kind
	// bindingsChecked is set once each of the options' bindings has selected a kind.
	bindingsChecked bool

	clusterBindingsOnce sync.Once
	clusterBindings     []*binding.Source
}

// NewReader sends no request.
func NewReader(config *rest.Config, options Options) (*Reader, error) {
	switch options.Source {
	case SourceServer:
		if len(options.Bindings) > 0 {
			return nil, errors.New("a binding of your own is evaluated by the client: choose another source, or apply it to the cluster")
		}
		if options.Until != nil {
			return nil, errors.New("a condition or a JSONPath is read from the object itself: choose another source")
		}
	case "", SourceAuto, SourceLocal:
		if options.Until != nil {
			options.Source, options.Bindings = SourceLocal, nil
		}
	default:
		return nil, errors.New("the source is " + string(options.Source) + ", and must be auto, server or local")
	}
	r := &Reader{
		Follower: &follow.Follower{}, Clock: &follow.Clock{},
		options: options, reads: semaphore.NewWeighted(maxConcurrentReads), found: map[string]*kinds.Kind{},
		releases: map[decide.Ref]*helm.Release{},
	}
	r.comparisons.byManifest = map[*unstructured.Unstructured]comparison{}
	config = rest.CopyConfig(config)
	config.Wrap(r.Clock.Wrap)
	if config.QPS == 0 {
		config.RateLimiter = cmp.Or(config.RateLimiter, flowcontrol.NewTokenBucketRateLimiter(requestsPerSecond, requestBurst))
	}
	// A selection without a kind lists deprecated kinds too, which the caller did not ask about.
	config.WarningHandlerWithContext = rest.NoWarnings{}
	httpClient, err := rest.HTTPClientFor(config)
	if err != nil {
		return nil, err
	}
	if r.raw, err = rest.UnversionedRESTClientForConfigAndClient(dynamic.ConfigFor(config), httpClient); err != nil {
		return nil, err
	}
	if options.ForWait {
		r.Follower.Ready = follow.Readiness(r.raw)
	}
	config.AcceptContentTypes = runtime.ContentTypeProtobuf + "," + runtime.ContentTypeJSON
	r.Client, err = kubernetes.NewForConfigAndClient(config, httpClient)
	return r, err
}

// Kinds returns what the cluster served at the last Refresh.
func (r *Reader) Kinds(ctx context.Context) (*kinds.Set, error) {
	s, err := r.surveyed(ctx)
	if err != nil {
		return nil, err
	}
	return s.kinds, nil
}

// IsBound reports whether a rule of a user's judges a kind, as of the last Refresh.
func (r *Reader) IsBound(kind *kinds.Kind) bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.survey != nil && r.survey.bound != nil {
		if served, isBound := r.survey.bound.Resources[kind.Resource()]; isBound && !served.Auto {
			return true
		}
	}
	return slices.ContainsFunc(r.options.Bindings, func(source *binding.Source) bool { return source.SelectsKind(kind.CatalogKind()) })
}
