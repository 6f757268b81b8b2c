package cache

import (
	"iter"

	"k8s.io/utils/third_party/forked/golang/btree"

	"github.com/syncstate/syncstate/internal/shared/projection"
)

// records holds a binding's records in the order of their namespaces and names, so that a list needs no sorting.
type records struct {
	tree *btree.BTree[*projection.Record]
}

func newRecords() records {
	const degree = 16
	return records{tree: btree.New(degree, func(a, b *projection.Record) bool {
		if a.Namespace != b.Namespace {
			return a.Namespace < b.Namespace
		}
		return a.Name < b.Name
	})}
}

// clone takes constant time, since the two trees share their nodes until either is changed. It counts as a write.
func (r records) clone() records { return records{tree: r.tree.Clone()} }

// put and remove return the record that was there, or nil.
func (r records) put(record *projection.Record) *projection.Record {
	previous, _ := r.tree.ReplaceOrInsert(record)
	return previous
}

func (r records) remove(record *projection.Record) *projection.Record {
	previous, _ := r.tree.Delete(record)
	return previous
}

func (r records) get(namespace, name string) *projection.Record {
	record, _ := r.tree.Get(&projection.Record{Namespace: namespace, Name: name})
	return record
}

// in yields the records of a namespace or, if that is empty, all.
func (r records) in(namespace string) iter.Seq[*projection.Record] {
	return func(yield func(*projection.Record) bool) {
		if namespace == "" {
			r.tree.Ascend(yield)
			return
		}
		r.tree.AscendGreaterOrEqual(&projection.Record{Namespace: namespace}, func(record *projection.Record) bool {
			return record.Namespace == namespace && yield(record)
		})
	}
}

func (r records) count(namespace string) int {
	if namespace == "" {
		return r.tree.Len()
	}
	count := 0
	for range r.in(namespace) {
		count++
	}
	return count
}

// namespaceAfter returns the next namespace that has records, or "".
func (r records) namespaceAfter(namespace string) string {
	next := ""
	// No string lies between a namespace and that namespace with a zero byte added.
	r.tree.AscendGreaterOrEqual(&projection.Record{Namespace: namespace + "\x00"}, func(record *projection.Record) bool {
		next = record.Namespace
		return false
	})
	return next
}

// textBytes is the size of what varies much between records.
func textBytes(record *projection.Record) int {
	bytes := len(record.Detail) + len(record.Verdict.Message) + len(record.Revision) + len(record.ObservedRevision)
	for name, value := range record.Labels {
		bytes += len(name) + len(value)
	}
	return bytes
}
