package recording

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	"sigs.k8s.io/yaml"
)

const header = "# Recorded by `make test-operators RECORD=1`. DO NOT EDIT.\n"

// storedWrite keeps a file small: it holds a JSON merge patch on the object of the write before, or none for a deletion.
type storedWrite struct {
	Write
	Patch json.RawMessage `json:"patch,omitempty"`
}

type storedAct struct {
	Act
	Writes []storedWrite `json:"writes"`
}

type storedRecording struct {
	Release string      `json:"release"`
	Acts    []storedAct `json:"acts"`
}

// ReadAll reads the recordings of a project, or with "*" of all, by "<project>/<story>". root is the repository.
func ReadAll(root, project string) (map[string]*Recording, error) {
	files, err := filepath.Glob(filepath.Join(root, Folder, project, "*.yaml"))
	if err != nil {
		return nil, err
	}
	recordings := map[string]*Recording{}
	for _, file := range files {
		name := filepath.Base(filepath.Dir(file)) + "/" + strings.TrimSuffix(filepath.Base(file), ".yaml")
		if recordings[name], err = read(file); err != nil {
			return nil, err
		}
	}
	return recordings, nil
}

func read(file string) (*Recording, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	var stored storedRecording
	if err := yaml.UnmarshalStrict(data, &stored); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	r, previous := &Recording{Release: stored.Release}, json.RawMessage(nil)
	for _, act := range stored.Acts {
		for _, write := range act.Writes {
			if write.Patch != nil {
				if write.Object, err = jsonpatch.MergePatch(orEmpty(previous), write.Patch); err != nil {
					return nil, fmt.Errorf("%s, act %q: %w", file, act.Name, err)
				}
			}
			act.Act.Writes, previous = append(act.Act.Writes, write.Write), write.Object
		}
		r.Acts = append(r.Acts, act.Act)
	}
	if len(r.Acts) == 0 || len(r.Acts[0].Writes) == 0 {
		return nil, fmt.Errorf("%s does not begin with a write: record it again", file)
	}
	return r, nil
}

// Marshal returns YAML with one line for each write.
func (r *Recording) Marshal() ([]byte, error) {
	var file bytes.Buffer
	fmt.Fprintf(&file, "%srelease: %q\nacts:\n", header, r.Release)
	encoder := json.NewEncoder(&file)
	encoder.SetEscapeHTML(false)
	var previous json.RawMessage
	for _, act := range r.Acts {
		fmt.Fprintf(&file, "- name: %q\n  want: %s\n", act.Name, act.Want)
		if act.Continues {
			file.WriteString("  continues: true\n")
		}
		if act.Forgets {
			file.WriteString("  forgets: true\n")
		}
		if act.Revision != "" {
			fmt.Fprintf(&file, "  revision: %q\n", act.Revision)
		}
		fmt.Fprintf(&file, "  began: %q\n  writes:\n", act.Began.Format(time.RFC3339Nano))
		for _, write := range act.Writes {
			stored := storedWrite{Write: write}
			if write.Object != nil {
				var err error
				if stored.Patch, err = jsonpatch.CreateMergePatch(orEmpty(previous), write.Object); err != nil {
					return nil, err
				}
			}
			file.WriteString("  - ")
			if err := encoder.Encode(stored); err != nil {
				return nil, err
			}
			previous = write.Object
		}
	}
	return file.Bytes(), nil
}

func orEmpty(object json.RawMessage) []byte {
	if object == nil {
		return []byte("{}")
	}
	return object
}
