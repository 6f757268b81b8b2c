// Package helm reads a release from the Secret in which Helm 3 and 4 store it. Helm's own package for that would double the size
// of the plugin.
package helm

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const (
	// Resource is what a release's view has in the place of a target's.
	Resource = "releases.helm.sh"
	// Kind goes with Resource.
	Kind = "Release"
	// ManagedByHelm is the label that Helm gives each object of a manifest.
	ManagedByHelm = "app.kubernetes.io/managed-by=Helm"
	// ReleaseAnnotation names the release of such an object.
	ReleaseAnnotation = "meta.helm.sh/release-name"

	maxReleaseBytes = 256 << 20
	// automaticRollbackTime is how soon after a failure Helm begins a rollback of its own. Nothing else in its record tells that
	// from a person's. Helm reads the whole history in between, which takes many seconds in a busy cluster.
	automaticRollbackTime = time.Minute
)

// Release is one revision of a release.
type Release struct {
	metav1.ObjectMeta
	Version int
	// Objects are those of its manifest, and the hooks that it has started.
	Objects []*unstructured.Unstructured
	// UndoneBy is the revision that has rolled it back as soon as it had failed, or 0.
	UndoneBy int
	// FollowsFailure says that the revision before has failed.
	FollowsFailure bool

	status, detail string
	// parsed has the objects of each manifest.
	parsed map[string][]*unstructured.Unstructured
}

// stored is the part of Helm's record that is needed. The values and the chart are never kept.
type stored struct {
	Manifest string `json:"manifest"`
	Info     struct {
		LastDeployed string `json:"last_deployed"`
		Status       string `json:"status"`
		Description  string `json:"description"`
	} `json:"info"`
	Hooks []struct {
		Name     string   `json:"name"`
		Manifest string   `json:"manifest"`
		Events   []string `json:"events"`
		LastRun  struct {
			StartedAt string `json:"started_at"`
			Phase     string `json:"phase"`
		} `json:"last_run"`
	} `json:"hooks"`
}

// VersionOf returns the revision that a Secret holds.
func VersionOf(secret metav1.Object) int {
	version, _ := strconv.Atoi(secret.GetLabels()["version"])
	return version
}

// Decode takes the objects of an earlier state of the same revision, if there is one, so that they stay the same ones.
func Decode(secret *corev1.Secret, earlier *Release) (*Release, error) {
	var record stored
	unzipped, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, bytes.NewReader(secret.Data["release"])))
	if err != nil || json.NewDecoder(io.LimitReader(unzipped, maxReleaseBytes)).Decode(&record) != nil {
		return nil, fmt.Errorf("the Secret %s holds no Helm release of at most %d MiB: see `helm history`", secret.Name, maxReleaseBytes>>20)
	}
	r := &Release{
		ObjectMeta: secret.ObjectMeta, Version: VersionOf(secret), status: record.Info.Status, detail: record.Info.Description,
		parsed: map[string][]*unstructured.Unstructured{},
	}
	manifests := []string{record.Manifest}
	for _, hook := range record.Hooks {
		// A rollback copies the hooks of its revision with their last runs, and `helm test` runs apart from the release.
		if !timeOf(hook.LastRun.StartedAt).After(timeOf(record.Info.LastDeployed)) || strings.HasPrefix(cmp.Or(hook.Events...), "test") {
			continue
		}
		if phase := hook.LastRun.Phase; phase != "Succeeded" {
			r.detail += fmt.Sprintf("; the hook %s is in the phase %s", hook.Name, phase)
		}
		manifests = append(manifests, hook.Manifest)
	}
	for _, manifest := range manifests {
		if earlier != nil && earlier.parsed[manifest] != nil {
			r.parsed[manifest] = earlier.parsed[manifest]
		} else if r.parsed[manifest], err = parse(manifest); err != nil {
			// The parser's error can quote a Secret.
			return nil, fmt.Errorf("the manifest in the Secret %s is not YAML: see `helm get manifest`", secret.Name)
		}
		r.Objects = append(r.Objects, r.parsed[manifest]...)
	}
	return r, nil
}

// timeOf is zero for the "" by which Helm 3 spells that.
func timeOf(text string) time.Time {
	parsed, _ := time.Parse(time.RFC3339Nano, text)
	return parsed
}

func parse(manifest string) (objects []*unstructured.Unstructured, err error) {
	for decoder := yaml.NewYAMLToJSONDecoder(strings.NewReader(manifest)); err == nil; {
		var object *unstructured.Unstructured
		switch err = decoder.Decode(&object); {
		case err != nil, object == nil:
		case object.IsList():
			err = object.EachListItem(func(item runtime.Object) error {
				objects = append(objects, item.(*unstructured.Unstructured))
				return nil
			})
		default:
			objects = append(objects, object)
		}
	}
	if errors.Is(err, io.EOF) {
		return objects, nil
	}
	return nil, err
}

// IsSuperseded reports whether it was deployed, and a later revision has been since.
func (r *Release) IsSuperseded() bool { return r.status == "superseded" }

// IsRollback reports whether it goes back to an earlier revision, or has tried to.
func (r *Release) IsRollback() bool { return strings.HasPrefix(r.detail, "Rollback ") }

// Undoes reports whether it is a rollback that began as soon as the revision in a Secret had failed.
func (r *Release) Undoes(secret metav1.Object) bool {
	// Helm's own label modifiedAt does not tell, since an upgrade copies it from the revision before.
	failedJustBefore := slices.ContainsFunc(secret.GetManagedFields(), func(write metav1.ManagedFieldsEntry) bool {
		return write.Time != nil && r.CreationTimestamp.Sub(write.Time.Time).Abs() <= automaticRollbackTime
	})
	return r.IsRollback() && r.FollowsFailureOf(secret) && failedJustBefore
}

// FollowsFailureOf reports whether a Secret holds the revision before, and that has failed.
func (r *Release) FollowsFailureOf(secret metav1.Object) bool {
	return VersionOf(secret) == r.Version-1 && secret.GetLabels()["status"] == "failed"
}

// View returns the release's own state.
func (r *Release) View() *v1alpha1.SyncState {
	name := r.Labels["name"]
	state := &v1alpha1.SyncState{ObjectMeta: metav1.ObjectMeta{
		Name: v1alpha1.JoinName(Resource, name), Namespace: r.Namespace, ResourceVersion: r.ResourceVersion, CreationTimestamp: r.CreationTimestamp,
	}}
	state.Spec = v1alpha1.SyncStateSpec{ReadOnly: true, Target: v1alpha1.TargetReference{Resource: Resource, Kind: Kind, Name: name, UID: r.UID}}
	state.Status = v1alpha1.SyncStateStatus{
		Phase: v1alpha1.PhaseProgressing, Detail: r.detail, ObservedRevision: strconv.Itoa(r.Version),
		Evidence: v1alpha1.Evidence{Rule: v1alpha1.RuleCatalog, Proof: v1alpha1.ProofEnded},
	}
	synced := metav1.Condition{
		Type: v1alpha1.ConditionSynced, Status: metav1.ConditionFalse, Reason: v1alpha1.ReasonProgressing, LastTransitionTime: r.CreationTimestamp,
	}
	if r.UndoneBy != 0 {
		state.Status.Detail += fmt.Sprintf("; revision %d has rolled it back, and `wait --revision any` waits for that one", r.UndoneBy)
	} else if r.IsRollback() {
		state.Status.Evidence.Caveat = "Its latest revision is a rollback."
	}
	switch r.status {
	case "deployed":
		state.Status.Phase, state.Status.Revision = v1alpha1.PhaseFinished, state.Status.ObservedRevision
		synced.Status, synced.Reason = metav1.ConditionTrue, v1alpha1.ReasonSynced
	case "failed", "uninstalled":
		state.Status.Phase, synced.Reason = v1alpha1.PhaseError, v1alpha1.ReasonError
		state.Status.Conditions = []metav1.Condition{{Type: v1alpha1.ConditionStalled, Status: metav1.ConditionTrue, Reason: synced.Reason}}
	}
	state.Status.Conditions = append([]metav1.Condition{synced}, state.Status.Conditions...)
	return state
}
