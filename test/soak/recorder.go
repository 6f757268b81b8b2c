package main

import (
	"fmt"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/syncstate/syncstate/test/soak/audit"
)

// recorder collects what the clients see. It is safe for concurrent use.
type recorder struct {
	clock atomic.Int64
	// operations counts the requests to the server whose answers are checked.
	operations atomic.Int64

	mutex   sync.Mutex
	journal *audit.Journal
	// boundSince has the time from which every replica has served a resource. It lacks those that are coming or going.
	boundSince map[*audit.Resource]int64
	counts     map[string]int
}

func newRecorder() *recorder {
	return &recorder{journal: &audit.Journal{}, boundSince: map[*audit.Resource]int64{}, counts: map[string]int{}}
}

func (r *recorder) now() int64 { return r.clock.Add(1) }

func (r *recorder) count(what string, number int) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.counts[what] += number
}

func (r *recorder) countOperation(what string) {
	r.operations.Add(1)
	r.count("operations: "+what, 1)
}

func (r *recorder) countFailure(code int) {
	if code == 0 {
		r.count("failed requests: no answer", 1)
	} else {
		r.count(fmt.Sprint("failed requests: ", code), 1)
	}
}

func (r *recorder) printCounts() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for _, what := range slices.Sorted(maps.Keys(r.counts)) {
		fmt.Printf("%9d  %s\n", r.counts[what], what)
	}
}

// record changes the current journal, or a watch in an earlier one.
func (r *recorder) record(change func(*audit.Journal)) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	change(r.journal)
}

func (r *recorder) beginJournal(start int64) *audit.Journal {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.journal = &audit.Journal{Start: start}
	return r.journal
}

func (r *recorder) markBound(resource *audit.Resource) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.boundSince[resource] == 0 {
		r.boundSince[resource] = r.now()
	}
}

func (r *recorder) markChanging(resource *audit.Resource) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	delete(r.boundSince, resource)
}

// boundThroughout returns the resources that have been bound from a time until now.
func (r *recorder) boundThroughout(from int64) []*audit.Resource {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	var bound []*audit.Resource
	for resource, since := range r.boundSince {
		if since < from {
			bound = append(bound, resource)
		}
	}
	return bound
}
