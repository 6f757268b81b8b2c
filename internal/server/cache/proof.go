package cache

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/syncstate/syncstate/internal/server/upstream"
)

const (
	// targetsPerRequest is how many targets' metadata cost kube-apiserver about as much as one more request.
	targetsPerRequest = 1000
	// maxExceptedNamespaces bounds the field selector of a metadata list.
	maxExceptedNamespaces = 100
)

// proofRequest asks for a snapshot that is proven to be no older than the request.
type proofRequest struct {
	ctx    context.Context
	member member
	scope  upstream.Scope
	// result has room for the one answer.
	result chan snapshot
}

// prover serves a kind's proofRequests with one upstream metadata list at a time. All requests that wait when a list
// starts share it. None shares a list that was already running, which could miss a write that its caller has made.
type prover struct {
	source *sharedWatch
	// urgent lets the next list pass the queue of all kinds.
	urgent chan struct{}

	mutex   sync.Mutex
	waiting []*proofRequest
	running bool
}

func newProver(source *sharedWatch) *prover {
	return &prover{source: source, urgent: make(chan struct{}, 1)}
}

// requestProof returns at once, so that a request waits for all its kinds together.
func requestProof(ctx context.Context, m member, scope upstream.Scope) *proofRequest {
	r := &proofRequest{ctx: ctx, member: m, scope: scope, result: make(chan snapshot, 1)}
	p := m.cache.source.prover
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.waiting = append(p.waiting, r)
	if !p.running {
		p.running = true
		go p.run()
	}
	return r
}

// hurry is for a request about one kind, which would otherwise wait behind a list of hundreds.
func (r *proofRequest) hurry() {
	select {
	case r.member.cache.source.prover.urgent <- struct{}{}:
	default:
	}
}

func (r *proofRequest) await() snapshot {
	select {
	case s := <-r.result:
		return s
	case <-r.ctx.Done():
	}
	// An answer that has come in time counts, also when another kind has used up the rest of it.
	select {
	case s := <-r.result:
		return s
	default:
		return r.member.snapshot().failed(apierrors.NewTimeoutError(r.member.binding.Resource+" could not be shown to be current in time", 1))
	}
}

func (p *prover) run() {
	for p.continueIfWaiting() {
		release := p.source.env.proofs.acquire(p.source.ctx, p.urgent)
		for _, batch := range splitIntoBatches(p.takeWaiting()) {
			p.prove(batch)
		}
		release()
	}
}

func (p *prover) continueIfWaiting() bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.running = len(p.waiting) > 0
	return p.running
}

func (p *prover) takeWaiting() []*proofRequest {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	waiting := p.waiting
	p.waiting = nil
	return slices.DeleteFunc(waiting, func(r *proofRequest) bool { return r.ctx.Err() != nil })
}

// splitIntoBatches keeps all requests together, unless the kind is so large that a list for each namespace is cheaper.
func splitIntoBatches(requests []*proofRequest) [][]*proofRequest {
	if len(requests) == 0 {
		return nil
	}
	byNamespace := map[string][]*proofRequest{}
	for _, r := range requests {
		byNamespace[r.scope.Namespace] = append(byNamespace[r.scope.Namespace], r)
	}
	records := requests[0].member.snapshot().records
	var batches [][]*proofRequest
	cost := 0
	for namespace, batch := range byNamespace {
		batches, cost = append(batches, batch), cost+targetsPerRequest+records.count(namespace)
		if cost >= targetsPerRequest+records.count("") {
			return [][]*proofRequest{requests}
		}
	}
	return batches
}

// commonScope covers every request. A selector cannot name several namespaces, so it leaves out those that nobody asks about.
func commonScope(batch []*proofRequest, known records) upstream.Scope {
	scope, asked := batch[0].scope, sets.New[string]()
	selector := scope.Labels.String()
	for _, r := range batch {
		asked.Insert(r.scope.Namespace)
		if r.scope.Labels.String() != selector {
			scope.Labels = labels.Everything()
		}
	}
	if len(asked) == 1 {
		return scope
	}
	scope.Namespace = ""
	if asked.Has("") {
		return scope
	}
	scope.Except = sets.New[string]()
	for next := known.namespaceAfter(""); next != "" && len(scope.Except) < maxExceptedNamespaces; next = known.namespaceAfter(next) {
		if !asked.Has(next) {
			scope.Except.Insert(next)
		}
	}
	return scope
}

// prove makes one metadata list. Its failure is that of the batch alone, and leaves the caches' health as it is.
func (p *prover) prove(batch []*proofRequest) {
	byCache := map[*bindingCache][]*proofRequest{}
	var positionBefore uint64
	for _, r := range batch {
		byCache[r.member.cache] = append(byCache[r.member.cache], r)
		positionBefore = max(positionBefore, r.member.cache.position.Load())
	}
	first := batch[0].member
	known := first.snapshot().records
	listed := &listing{scope: commonScope(batch, known)}
	expected := known.count(listed.scope.Namespace)
	var err error
	listed.version, err = p.source.env.upstream.ListVersions(p.source.ctx, first.binding, listed.scope, expected, listed.digest.add)
	if err == nil && listed.version < positionBefore {
		p.source.discard()
		err = errStartOver
	}
	for _, requests := range byCache {
		m := requests[0].member
		answer := func(s snapshot) {
			for _, r := range requests {
				r.result <- s
			}
		}
		if err != nil {
			answer(m.snapshot().failed(renameResource(err, first.binding.Resource, m.binding.Resource)))
		} else {
			go listed.answerWhenConfirmed(m, answer)
		}
	}
}

// renameResource words the error of a shared request for another reporter, whose callers must not learn of the first.
func renameResource(err error, from, to string) error {
	if from == to || !strings.Contains(err.Error(), from) {
		return err
	}
	renamed := apierrors.NewServiceUnavailable(err.Error())
	var status apierrors.APIStatus
	if errors.As(err, &status) {
		renamed.ErrStatus = status.Status()
	}
	renamed.ErrStatus.Message = strings.Replace(renamed.ErrStatus.Message, from, to, 1)
	return renamed
}
