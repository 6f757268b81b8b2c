package projection

import "github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"

const annotationPrefix = "state.k8syncer.gardener.cloud/"

// stateAnnotations are the only annotations that are ever decoded.
type stateAnnotations struct {
	LastSyncedGeneration any `json:"state.k8syncer.gardener.cloud/lastSyncedGeneration"`
	Phase                any `json:"state.k8syncer.gardener.cloud/phase"`
	Detail               any `json:"state.k8syncer.gardener.cloud/detail"`
}

// annotationSource is the state type "annotation": the annotations that k8syncer writes.
type annotationSource struct {
	verbosity v1alpha1.Verbosity
}

func (annotationSource) uses() []Use { return nil }

func (s annotationSource) read(t *target) reading {
	const where = "annotation " + annotationPrefix
	annotations := &t.Metadata.Annotations
	r := reading{generationBound: true}
	r.lastSynced = r.generation(annotations.LastSyncedGeneration, where+"lastSyncedGeneration")
	if carriesPhase(s.verbosity) {
		r.readPhase(annotations.Phase, where+"phase")
	}
	if carriesDetail(s.verbosity) {
		r.detail = r.text(annotations.Detail, where+"detail")
	}
	return r
}
