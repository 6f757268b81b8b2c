//go:build linux

package operators

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/syncstate/syncstate/hack/recording"
)

func (s *story) save() {
	s.Helper()
	saved := recording.Recording{Release: s.recording.Release}
	for _, act := range s.recording.Acts {
		act.Writes = slices.Clone(act.Writes)
		for i, write := range act.Writes {
			if write.Object != nil {
				trimmed, err := trim(write.Object)
				s.check(err)
				act.Writes[i].Object = anonymize(trimmed)
			}
		}
		saved.Acts = append(saved.Acts, act)
	}
	data, err := saved.Marshal()
	s.check(err)
	folder := filepath.Join(plane.Root, recording.Folder, s.operator.project)
	s.check(os.MkdirAll(folder, 0o755))
	s.check(os.WriteFile(filepath.Join(folder, s.name+".yaml"), data, 0o644))
}

// trim drops the bulk that no rule reads. Of managedFields it keeps who wrote which part of the object, and when.
func trim(data []byte) ([]byte, error) {
	var object unstructured.Unstructured
	if err := object.UnmarshalJSON(data); err != nil {
		return nil, err
	}
	unstructured.RemoveNestedField(object.Object, "metadata", "annotations", corev1.LastAppliedConfigAnnotation)
	entries := object.GetManagedFields()
	for _, entry := range entries {
		var fields fieldSet
		if err := json.Unmarshal(entry.FieldsV1.GetRawBytes(), &fields); err != nil {
			return nil, err
		}
		for part := range fields {
			switch part {
			case "f:metadata":
			case "f:status":
				// An empty status is no report.
				for name := range fields[part] {
					fields[part][name] = fieldSet{}
				}
			default:
				fields[part] = fieldSet{}
			}
		}
		raw, err := json.Marshal(fields)
		if err != nil {
			return nil, err
		}
		entry.FieldsV1.SetRawBytes(raw)
	}
	object.SetManagedFields(entries)
	return object.MarshalJSON()
}

type fieldSet map[string]fieldSet

var localAddress = regexp.MustCompile(`\b(localhost|127\.0\.0\.1|10\.(244|96)\.\d+\.\d+):\d+`)

// anonymize replaces the paths and addresses of this run.
func anonymize(data []byte) []byte {
	replaced := strings.NewReplacer(gitAddress, "git.example", plane.Dir, "/data", plane.Root, "/repository").Replace(string(data))
	return []byte(localAddress.ReplaceAllString(replaced, "host.example"))
}
