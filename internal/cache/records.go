package cache

import (
	"github.com/syncstate/syncstate/internal/projection"
)

// records holds a feed's records by namespace and name.
type records map[string]map[string]*projection.Record

func (r records) put(record *projection.Record) {
	if r[record.Namespace] == nil {
		r[record.Namespace] = map[string]*projection.Record{}
	}
	r[record.Namespace][record.Name] = record
}

func (r records) remove(record *projection.Record) {
	delete(r[record.Namespace], record.Name)
	if len(r[record.Namespace]) == 0 {
		delete(r, record.Namespace)
	}
}

// in narrows the records to a namespace, unless that is empty.
func (r records) in(namespace string) records {
	if namespace == "" {
		return r
	}
	return records{namespace: r[namespace]}
}

func (r records) count() int {
	count := 0
	for _, named := range r {
		count += len(named)
	}
	return count
}

func (r records) list() []*projection.Record {
	all := make([]*projection.Record, 0, r.count())
	for _, named := range r {
		for _, record := range named {
			all = append(all, record)
		}
	}
	return all
}
