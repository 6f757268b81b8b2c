// Package compare says whether a live object is what its manifest asks for.
//
// The live object may have more than the manifest: defaults, and what others have added. It must not have less, nor keep what
// an earlier manifest had and this one has dropped. Which is which is told by the object's own record of who set what. The
// cluster is asked only about a difference that this leaves open.
package compare

import (
	"context"
	"encoding/base64"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/json"
)

// maxNamedPaths bounds the paths in a Result's description.
const maxNamedPaths = 3

// fields is a JSON object.
type fields = map[string]any

// Cluster answers what a manifest and its live object do not tell.
type Cluster interface {
	// OpenAPI returns the v3 document of the manifest's group version, or nil if there is none for the caller.
	OpenAPI(ctx context.Context) ([]byte, error)
	// DryRun returns what applying a body under a manager's name would store, or nil if that cannot be tried.
	DryRun(ctx context.Context, body *unstructured.Unstructured, manager string) ([]byte, error)
	// AskDeployer puts a question to a deployer's JSON, which is nil if that cannot be read. The answer may rest on an earlier read.
	AskDeployer(ctx context.Context, deployer Deployer, question func(object []byte) bool) (bool, error)
	Origin() Origin
}

// Origin is where a manifest comes from.
type Origin int

const (
	// FromUser is a manifest of which only the live object tells whether it has been applied.
	FromUser Origin = iota
	// FromRelease is a Helm release's. Its own state tells that Helm has applied it, and has removed what it drops.
	FromRelease
	// FromReleaseAfterFailure may leave behind what the failed revision has added, since Helm 3 patches from the last deployed one.
	FromReleaseAfterFailure
)

// Result holds no value of either object, so that it can be shown for a Secret.
type Result struct {
	// Paths are where the two differ, sorted.
	Paths []string
	// Managers are the field managers who have set those, or else the one who has last changed the object.
	Managers []string
}

// String names the first few paths.
func (r Result) String() string {
	description := "it differs from its manifest at " + strings.Join(r.Paths[:min(len(r.Paths), maxNamedPaths)], ", ")
	if more := len(r.Paths) - maxNamedPaths; more > 0 {
		description += fmt.Sprintf(" and %d more", more)
	}
	if len(r.Managers) > 0 {
		description += "; last changed by " + strings.Join(r.Managers, " and ")
	}
	return description
}

// Compare takes the live object as JSON, in the manifest's version. ignored holds paths, with or without the [...] of lists.
func Compare(ctx context.Context, manifest *unstructured.Unstructured, liveJSON []byte, ignored []string, cluster Cluster) (Result, error) {
	var live unstructured.Unstructured
	if err := json.Unmarshal(liveJSON, &live.Object); err != nil {
		return Result{}, err
	}
	wanted := intentOf(manifest)
	w := &walker{
		manifest: manifest, wanted: wanted, record: newRecord(&live, manifest, wanted),
		schema: newSchema(ctx, manifest, wanted, cluster), cluster: cluster,
	}
	// What else the live object has at its root is its status.
	root := fields{"metadata": intentOf(&live)["metadata"]}
	for name, value := range live.Object {
		if !slices.Contains(notIntent, name) {
			root[name] = value
		}
	}
	w.compareObjects(wanted, root, w.record.root())
	if w.schema.err != nil {
		return Result{}, w.schema.err
	}
	differences := slices.DeleteFunc(w.differences, func(d difference) bool { return d.isAmong(ignored) })
	differences, err := settleByDeployer(ctx, differences, &live, w.record.applierName(), cluster)
	if err == nil {
		differences, err = w.settleByDryRun(ctx, differences, live.Object)
	}
	return w.record.describe(differences), err
}

var notIntent = []string{"apiVersion", "kind", "metadata", "status"}

// intentOf returns what an object asks for, in the form in which kube-apiserver stores it.
func intentOf(object *unstructured.Unstructured) fields {
	intent := maps.Clone(object.Object)
	metadata, _ := intent["metadata"].(fields)
	maps.DeleteFunc(intent, func(name string, _ any) bool { return slices.Contains(notIntent, name) })
	annotations, _ := metadata["annotations"].(fields)
	annotations = maps.Clone(annotations)
	delete(annotations, corev1.LastAppliedConfigAnnotation)
	labels, _ := metadata["labels"].(fields)
	labels = maps.Clone(labels)
	// kubectl adds these for --record and --applyset.
	delete(annotations, "kubernetes.io/change-cause")
	delete(labels, "applyset.kubernetes.io/part-of")
	intent["metadata"] = fields{"labels": labels, "annotations": annotations}

	if text, has := intent["stringData"].(fields); has && object.GetAPIVersion() == "v1" {
		data := fields{}
		if encoded, has := intent["data"].(fields); has {
			maps.Copy(data, encoded)
		}
		for key, value := range text {
			plain, _ := value.(string)
			data[key] = base64.StdEncoding.EncodeToString([]byte(plain))
		}
		intent["data"] = data
		delete(intent, "stringData")
	}
	if intent["aggregationRule"] != nil {
		// A controller fills them in.
		delete(intent, "rules")
	}
	return intent
}

// settleByDryRun removes the differences that applying the manifest would leave as they are: admission has made those.
func (w *walker) settleByDryRun(ctx context.Context, differences []difference, live fields) ([]difference, error) {
	// One difference that no dry run can settle makes the others irrelevant.
	if len(differences) == 0 || slices.ContainsFunc(differences, func(d difference) bool { return d.certain }) {
		return differences, nil
	}
	body := w.manifest.DeepCopy()
	for _, d := range differences {
		if d.forDefault {
			// An apply would keep a field that it merely leaves out, if an update has set it.
			d.parent.objectIn(body.Object)[d.name] = nil
		}
	}
	data, err := w.cluster.DryRun(ctx, body, w.record.applierName())
	var applied fields
	if data == nil || json.Unmarshal(data, &applied) != nil {
		return differences, err
	}
	return slices.DeleteFunc(differences, func(d difference) bool { return equal(d.valueIn(applied), d.valueIn(live)) }), nil
}
