package projection

import "github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"

const annotationPrefix = "state.k8syncer.gardener.cloud/"

var annotatedPhaseKeys = Path{"metadata", "annotations", annotationPrefix + "phase"}.managedKeys()

// annotationReader is the state type "annotation": the annotations that k8syncer writes.
type annotationReader struct {
	verbosity v1alpha1.Verbosity
}

func (annotationReader) uses() []Use { return nil }

func (a annotationReader) read(t *Target) reading {
	const where = "annotation " + annotationPrefix
	annotations := fieldOf(t.rawMetadata, "annotations")
	r := reading{generationBound: true}
	r.lastSynced = r.generation(fieldOf(annotations, annotationPrefix+"lastSyncedGeneration"), where+"lastSyncedGeneration")
	if carriesPhase(a.verbosity) {
		r.readPhase(fieldOf(annotations, annotationPrefix+"phase"), where+"phase")
		r.phaseKeys = annotatedPhaseKeys
	}
	if carriesDetail(a.verbosity) {
		r.detail = r.text(fieldOf(annotations, annotationPrefix+"detail"), where+"detail")
	}
	r.pendingSinceSpec = isBelow(r.lastSynced, t.metadata.generation)
	return r
}
