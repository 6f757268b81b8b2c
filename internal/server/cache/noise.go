package cache

import (
	"slices"

	"github.com/syncstate/syncstate/internal/shared/projection"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// noiseFilter finds the unsynced objects that should raise no alert of their own, among the snapshots of one scrape.
type noiseFilter struct {
	byResource map[string][]snapshot
	latestRuns map[cronJob]*projection.Record
}

type cronJob struct{ namespace, name string }

func newNoiseFilter(byResource map[string][]snapshot) *noiseFilter {
	f := &noiseFilter{byResource: byResource, latestRuns: map[cronJob]*projection.Record{}}
	for _, s := range byResource[projection.ResourceJobs] {
		for run := range s.records.in("") {
			for _, workload := range run.Workloads {
				owner := cronJob{namespace: run.Namespace, name: workload.Name}
				if latest := f.latestRuns[owner]; latest == nil || latest.Created.Before(&run.Created) {
					f.latestRuns[owner] = run
				}
			}
		}
	}
	return f
}

// isNoise is true for a part of a workload whose own sync state speaks for it, and for a failed run that is history.
func (f *noiseFilter) isNoise(resource string, record *projection.Record) bool {
	// A workload says nothing of a deletion that is stuck, or of what a reporter finds.
	if _, reporter := v1alpha1.SplitReporter(resource); reporter != "" || record.Deleted != nil {
		return false
	}
	return slices.ContainsFunc(record.Workloads, func(workload projection.Workload) bool {
		switch workload.Resource {
		case projection.ResourceCronJobs:
			// While every run fails, the oldest that is kept tells for how long.
			latest := f.latestRuns[cronJob{namespace: record.Namespace, name: workload.Name}]
			return record.Stalled && latest != nil && !latest.Stalled
		case projection.ResourceJobs:
			// A running Job raises no alert, so a pod of it that cannot start must.
			return record.Stalled && f.has(record.Namespace, workload)
		}
		return f.has(record.Namespace, workload)
	})
}

func (f *noiseFilter) has(namespace string, workload projection.Workload) bool {
	return slices.ContainsFunc(f.byResource[workload.Resource], func(s snapshot) bool {
		return s.readable() && s.records.get(namespace, workload.Name) != nil
	})
}
