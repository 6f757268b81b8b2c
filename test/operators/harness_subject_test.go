//go:build linux

package operators

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
	"sigs.k8s.io/yaml"
)

// subject names the object that a story follows. The namespace is empty for a cluster-scoped one.
type subject struct {
	// resource is spelled as <plural>.<version>.<group>.
	resource, namespace, name string
}

func (s subject) groupVersionResource() schema.GroupVersionResource {
	parsed, _ := schema.ParseResourceArg(s.resource)
	return *parsed
}

func (s subject) client() dynamic.ResourceInterface {
	return objects.Resource(s.groupVersionResource()).Namespace(s.namespace)
}

// arguments name the subject to kubectl and to the plugin.
func (s subject) arguments() []string {
	return []string{s.groupVersionResource().GroupResource().String() + "/" + s.name, "--namespace=" + s.namespace}
}

// follow chooses the story's subject, which must not exist yet.
func (s *story) follow(subject subject) {
	s.Helper()
	if strings.Count(subject.resource, ".") < 2 {
		s.Fatalf("the resource is %q, and must be spelled as <plural>.<version>.<group>", subject.resource)
	}
	s.subject = subject
	s.observer = observe(s)
}

// The following return the change of an act.

// create creates the subject from a manifest, which needs no name or namespace.
func (s *story) create(manifest string) func() {
	return func() {
		s.Helper()
		object := &unstructured.Unstructured{}
		s.check(object.UnmarshalJSON(s.toJSON(manifest)))
		object.SetName(s.subject.name)
		s.wrote(s.subject.client().Create(s.Context(), object, metav1.CreateOptions{FieldManager: "story", FieldValidation: "Strict"}))
	}
}

// edit applies a merge patch in YAML to the subject.
func (s *story) edit(patch string) func() {
	return func() {
		s.Helper()
		options := metav1.PatchOptions{FieldManager: "story", FieldValidation: "Strict"}
		s.wrote(s.subject.client().Patch(s.Context(), s.subject.name, types.MergePatchType, s.toJSON(patch), options))
	}
}

// annotate sets an annotation of the subject, under a field manager of its own, as a tool would.
func (s *story) annotate(key, value string) func() {
	return func() {
		s.Helper()
		patch := s.toJSON(fmt.Sprintf("metadata: {annotations: {%q: %q}}", key, value))
		s.wrote(s.subject.client().Patch(s.Context(), s.subject.name, types.MergePatchType, patch, metav1.PatchOptions{FieldManager: "tool"}))
	}
}

// delete deletes the subject.
func (s *story) delete() func() {
	return func() {
		s.Helper()
		s.check(s.subject.client().Delete(s.Context(), s.subject.name, metav1.DeleteOptions{}))
		s.awaitWrite("its deletion", func(object *unstructured.Unstructured) bool { return object.GetDeletionTimestamp() != nil })
	}
}

// awaitWrite is for a change that reaches the subject through its controller, as a push does. It waits for the act's first
// write that shows the change, or that removes the subject. The writes before that one are not held against the truth.
func (s *story) awaitWrite(what string, shows func(*unstructured.Unstructured) bool) {
	s.Helper()
	s.eventually(func(context.Context) error {
		for _, write := range s.observer.pending() {
			if write.version >= s.reached && (write.Object == nil || shows(write.object)) {
				s.reached = write.version
				return nil
			}
		}
		return fmt.Errorf("no write of %s shows %s", s.subject.name, what)
	})
}

func (s *story) wrote(object *unstructured.Unstructured, err error) {
	s.Helper()
	s.check(err)
	s.reached = versionOf(object)
}

func (s *story) toJSON(document string) []byte {
	s.Helper()
	data, err := yaml.YAMLToJSON([]byte(document))
	s.check(err)
	return data
}

// versionOf returns a resourceVersion as the number that it is in etcd.
func versionOf(object interface{ GetResourceVersion() string }) uint64 {
	version, _ := strconv.ParseUint(object.GetResourceVersion(), 10, 64)
	return version
}
