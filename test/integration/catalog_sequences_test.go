package integration

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/yaml"

	"github.com/syncstate/syncstate/hack/recording"
	"github.com/syncstate/syncstate/internal/shared/catalog"
	"github.com/syncstate/syncstate/internal/shared/views"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// catalogSequence is as much of the format in docs/catalog.md as it takes to build the objects.
type catalogSequence struct {
	Name, APIVersion, Kind string
	Categories             []string
	Steps                  []struct {
		Generation           *int64
		Metadata             *metav1.ObjectMeta
		Spec, Status, Fields map[string]any
		Want                 string
	}
}

// moment is an object after one step of a sequence.
type moment struct {
	name, about, want string
	generation        int64
	metadata          metav1.ObjectMeta
	fields            map[string]any
}

// sequencedKind has the moments of one kind, by version.
type sequencedKind struct {
	schema.GroupKind
	categories []string
	moments    map[string][]moment
}

func (k *sequencedKind) versions() []string { return slices.Sorted(maps.Keys(k.moments)) }

func (k *sequencedKind) resource(version string) schema.GroupVersionResource {
	return schema.GroupVersionResource{Group: k.Group, Version: version, Resource: catalog.Plural(k.Kind)}
}

// readSequencedKinds leaves out the built-in kinds and our own, which take no invented objects.
func readSequencedKinds(t *testing.T) []*sequencedKind {
	kinds := map[schema.GroupKind]*sequencedKind{}
	count := 0
	for _, file := range must(filepath.Glob(filepath.Join(plane.Root, "internal/shared/catalog/testdata/*.yaml")))(t) {
		if project := strings.TrimSuffix(filepath.Base(file), ".yaml"); project == catalog.KubernetesProject || project == "syncstate" {
			continue
		}
		var sequences []catalogSequence
		check(t, yaml.Unmarshal(must(os.ReadFile(file))(t), &sequences))
		for _, s := range sequences {
			gvk := schema.FromAPIVersionAndKind(s.APIVersion, s.Kind)
			kind := cmp.Or(kinds[gvk.GroupKind()], &sequencedKind{GroupKind: gvk.GroupKind(), categories: s.Categories, moments: map[string][]moment{}})
			kinds[gvk.GroupKind()] = kind
			m := moment{generation: 1, fields: map[string]any{"apiVersion": s.APIVersion, "kind": s.Kind}}
			for i, step := range s.Steps {
				count++
				m.name, m.about, m.want = fmt.Sprint("step-", count), fmt.Sprintf("%s, %q, step %d", s.Kind, s.Name, i+1), step.Want
				m.generation, m.metadata = *cmp.Or(step.Generation, &m.generation), *cmp.Or(step.Metadata, &m.metadata)
				m.fields = maps.Clone(m.fields)
				maps.Copy(m.fields, step.Fields)
				for name, value := range map[string]map[string]any{"spec": step.Spec, "status": step.Status} {
					if value != nil {
						m.fields[name] = value
					}
				}
				kind.moments[gvk.Version] = append(kind.moments[gvk.Version], m)
			}
		}
	}
	if count < 1000 {
		t.Fatalf("found %d steps, want the whole catalog's", count)
	}
	addRecordings(t, kinds)
	return slices.Collect(maps.Values(kinds))
}

// addRecordings adds the end of each recorded act. Its verdict depends on times that a new object cannot be given, so only
// the agreement is checked here.
func addRecordings(t *testing.T, kinds map[schema.GroupKind]*sequencedKind) {
	for name, r := range must(recording.ReadAll(plane.Root, "*"))(t) {
		gvk := r.Kind()
		kind := cmp.Or(kinds[gvk.GroupKind()], &sequencedKind{GroupKind: gvk.GroupKind(), moments: map[string][]moment{}})
		kinds[gvk.GroupKind()] = kind
		for i, data := range r.AfterEachAct() {
			object := decode[unstructured.Unstructured](t, string(data))
			m := moment{name: fmt.Sprint(strings.ReplaceAll(name, "/", "-"), "-", i), about: name, fields: object.Object}
			// Only where a status raises the generation does it get higher, and each step costs a request.
			m.generation, m.metadata.Annotations = min(object.GetGeneration(), 10), object.GetAnnotations()
			delete(m.fields, "metadata")
			kind.moments[gvk.Version] = append(kind.moments[gvk.Version], m)
		}
	}
}

// crd takes any object, and serves one version, which both programs must then judge.
func (k *sequencedKind) crd(served string) string {
	var versions []string
	for i, version := range k.versions() {
		versions = append(versions, fmt.Sprintf(`{name: %s, served: %t, storage: %t, subresources: {status: {}}, schema: {openAPIV3Schema:
			{type: object, x-kubernetes-preserve-unknown-fields: true, properties: {status: %s}}}}`, version, version == served, i == 0, freeStatus))
	}
	return fmt.Sprintf(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition,
		metadata: {name: %[1]s.%[2]s, annotations: {api-approved.kubernetes.io: unapproved}},
		spec: {group: %[2]s, scope: Namespaced, names: {plural: %[1]s, kind: %[3]s, categories: [%[4]s]}, versions: [%[5]s]}}`,
		catalog.Plural(k.Kind), k.Group, k.Kind, strings.Join(k.categories, ", "), strings.Join(versions, ", "))
}

// create reaches the moment's generation by real changes, and then writes its status.
func (m *moment) create(ctx context.Context, client dynamic.ResourceInterface) error {
	object := &unstructured.Unstructured{Object: maps.Clone(m.fields)}
	// With only one manager of the spec, an edit in the second of the creation would look like one that has moved no time.
	object.Object["original"] = true
	object.SetName(m.name)
	object.SetLabels(labels.Merge(m.metadata.Labels, labels.Set{"step": m.name}))
	object.SetAnnotations(m.metadata.Annotations)
	changes := m.generation - 1
	if m.metadata.DeletionTimestamp != nil {
		// The deletion is the last change.
		object.SetFinalizers(append([]string{"example.com/keep"}, m.metadata.Finalizers...))
		changes--
	}
	object, err := client.Create(ctx, object, metav1.CreateOptions{})
	for ; err == nil && changes > 0; changes-- {
		object, err = client.Patch(ctx, m.name, types.MergePatchType, fmt.Appendf(nil, `{"change": %d}`, changes), metav1.PatchOptions{FieldManager: "editor"})
	}
	if err == nil && m.fields["status"] != nil {
		object.Object["status"] = m.fields["status"]
		_, err = client.UpdateStatus(ctx, object, metav1.UpdateOptions{})
	}
	if err == nil && m.metadata.DeletionTimestamp != nil {
		err = client.Delete(ctx, m.name, metav1.DeleteOptions{})
	}
	return err
}

// canBeRepeated is false where the step's answer needs what a real object cannot be given: no generation, a name or a
// namespace of the sequence's choice, or a spec that is newer than the status.
func (m *moment) canBeRepeated() bool {
	return m.want != "" && m.generation > 0 && m.metadata.Name+m.metadata.Namespace == "" && m.want != v1alpha1.ReasonNoGeneration
}

func inParallel(t *testing.T, count int, work func(i int) error) {
	t.Helper()
	errs := make([]error, count)
	workqueue.ParallelizeUntil(t.Context(), 8, count, func(i int) { errs[i] = work(i) })
	check(t, errors.Join(errs...))
}

// bindAuto lets the server read everything, and binds the selected kinds with the type auto.
func (c ownCluster) bindAuto(t *testing.T, selectors ...string) {
	t.Helper()
	documents := []string{fmt.Sprintf(`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: reader, labels: {%s: "true"}},
  rules: [{apiGroups: ["*"], resources: ["*"], verbs: [get, list, watch]}]}`, configv1alpha1.AggregateToServerLabel)}
	for _, selector := range selectors {
		documents = append(documents, fmt.Sprintf(`{apiVersion: config.syncstate.dev/v1alpha1, kind: SyncStateBinding,
  metadata: {name: %s}, spec: {resource: {%s}, state: {type: auto}}}`, uniqueName("auto"), selector))
	}
	must(c.Kubectl(t.Context(), "---\n"+strings.Join(documents, "\n---\n"), "apply", "--validate=false", "-f", "-"))(t)
}

// agreedViews waits until the server and the plugin give the same views, and at least so many. It returns them by name.
func (c ownCluster) agreedViews(t *testing.T, selection string, atLeast int) (agreed map[string]v1alpha1.SyncState) {
	t.Helper()
	read := func(source string) (map[string]v1alpha1.SyncState, error) {
		file := filepath.Join(t.TempDir(), "views.json")
		getting := c.shell(t, fmt.Sprintf("kubectl syncstate get %s --source %s -o json >%s", selection, source, file))
		if code := receive(t, getting.exited); code != 0 {
			return nil, fmt.Errorf("--source %s exited with %d: %.2000s", source, code, getting.printed(t))
		}
		byName := map[string]v1alpha1.SyncState{}
		for _, view := range decode[v1alpha1.SyncStateList](t, string(must(os.ReadFile(file))(t))).Items {
			byName[view.Name] = view
		}
		if len(byName) < atLeast {
			return nil, fmt.Errorf("--source %s gives %d views, want %d: %.2000s", source, len(byName), atLeast, getting.printed(t))
		}
		return byName, nil
	}
	eventually(t, func() (err error) {
		if agreed, err = read("server"); err != nil {
			return err
		}
		local, err := read("local")
		return cmp.Or(err, same(local, agreed))
	})
	return agreed
}

func TestTheServerAndThePluginAgreeOnTheCatalog(t *testing.T) {
	own, kinds := startOwnCluster(t), readSequencedKinds(t)
	selectors := sets.New(`kind: "*"`, `group: apps, kind: "*"`, `group: batch, kind: "*"`, `group: autoscaling, kind: "*"`, `group: policy, kind: "*"`,
		`kind: ConfigMap`, `group: batch, kind: CronJob`)
	for _, kind := range kinds {
		selectors.Insert(fmt.Sprintf(`group: "*%s", kind: "*"`, filepath.Ext(kind.Group)))
	}
	own.bindAuto(t, sets.List(selectors)...)

	t.Run("built-in kinds, as their controllers leave them", func(t *testing.T) { compareBuiltInKinds(t, own) })
	// A round serves one version of each kind that has any left.
	for round := 0; len(kinds) > 0; round++ {
		t.Run(fmt.Sprint("every sequence, round ", round), func(t *testing.T) { compareSequences(t, own, kinds, round) })
		kinds = slices.DeleteFunc(kinds, func(k *sequencedKind) bool { return len(k.moments) == round+1 })
	}
}

func compareSequences(t *testing.T, own ownCluster, kinds []*sequencedKind, round int) {
	client, namespace := dynamic.NewForConfigOrDie(own.Admin), fmt.Sprint("round-", round)
	must(own.Kubectl(t.Context(), "", "create", "namespace", namespace))(t)
	crds := client.Resource(schema.GroupVersionResource{Group: "apiextensions.k8s.io", Version: "v1", Resource: "customresourcedefinitions"})
	for _, kind := range kinds {
		crd := decode[unstructured.Unstructured](t, toJSON(t, kind.crd(kind.versions()[round])))
		must(crds.Apply(t.Context(), crd.GetName(), crd, metav1.ApplyOptions{FieldManager: "test"}))(t)
	}
	moments := map[string]moment{}
	var creations []func() error
	for _, kind := range kinds {
		resource := kind.resource(kind.versions()[round])
		objects := client.Resource(resource).Namespace(namespace)
		eventually(t, func() error { return errorOf(objects.List(t.Context(), metav1.ListOptions{})) })
		for _, m := range kind.moments[resource.Version] {
			moments[v1alpha1.JoinName(v1alpha1.TargetResource(resource.GroupResource()), m.name)] = m
			creations = append(creations, func() error { return m.create(t.Context(), objects) })
		}
	}
	inParallel(t, len(creations), func(i int) error { return creations[i]() })

	agreed := own.agreedViews(t, "-l step -n "+namespace, len(moments))
	for name, m := range moments {
		view, found := agreed[name]
		if got := views.Synced(&view).Reason; !found || m.canBeRepeated() && got != m.want {
			t.Errorf("%s gives %q, want %s", m.about, got, m.want)
		}
	}
}

func compareBuiltInKinds(t *testing.T, own ownCluster) {
	own.shell(t, `set -e
kubectl create deployment web --image web
kubectl autoscale deployment web --max 2
kubectl create poddisruptionbudget web --selector app=web --min-available 1
kubectl create service loadbalancer web --tcp 80
kubectl create quota web --hard pods=9
kubectl create job once --image web
kubectl create cronjob nightly --image web --schedule '0 0 1 1 *'
kubectl create configmap settings --from-literal size=1
kubectl annotate configmap settings syncstate.dev/wait=skip other=hidden
kubectl patch configmap settings -p '{"data": {"size": "2"}}'`).ends(t, 0)
	own.agreedViews(t, "deployments,replicasets,pods,hpa,pdb,services,quota,jobs -n default", 10)
	own.agreedViews(t, "namespaces,flowschemas,apiservices,crds", 30)

	// The plugin asks only for the metadata of these.
	agreed := own.agreedViews(t, "configmaps,cronjobs -n default", 2)
	settings := agreed["configmaps.core:settings"]
	check(t, same(settings.Annotations, map[string]string{v1alpha1.WaitAnnotation: v1alpha1.WaitSkip}))
	if got := settings.Status.Evidence; got.Rule != v1alpha1.RuleCatalog || got.Proof != v1alpha1.ProofExistence || got.SpecChangeTime.IsZero() {
		t.Errorf("the ConfigMap has the evidence %+v, want the catalog's rule, its existence and the time of its change", got)
	}
}
