package preview

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/syncstate/syncstate/internal/plugin/cli"
)

const maxInputBytes = 256 << 20

// readFile returns a file, or standard input for "-", as UTF-8. PowerShell's redirection writes UTF-16.
func readFile(env *cli.Env, name string) ([]byte, error) {
	reader := env.In
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		reader = file
	}
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(reader, unicode.BOMOverride(transform.Nop)), maxInputBytes+1))
	if err == nil && len(data) > maxInputBytes {
		return nil, fmt.Errorf("%s is larger than %d MiB: split it", name, maxInputBytes>>20)
	}
	// The document splitter knows only "\n", and would silently take a file with bare CRs for one document.
	return []byte(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))), err
}

// decodeObjects takes YAML documents, a stream of JSON values, Lists and plain arrays. cli-runtime's
// builder would refuse the arrays, and its errors do not say which document is at fault.
func decodeObjects(name string, data []byte) ([]*unstructured.Unstructured, error) {
	var objects []*unstructured.Unstructured
	decoder := yaml.NewYAMLOrJSONDecoder(bytes.NewReader(data), 4096)
	if json.Valid(data) {
		// An array would otherwise be read as YAML, which refuses some of JSON's escapes.
		decoder = yaml.NewYAMLOrJSONDecoder(io.MultiReader(strings.NewReader(`{"kind":"List","items":[`), bytes.NewReader(data), strings.NewReader("]}")), 4096)
	}
	for number := 1; ; number++ {
		var raw json.RawMessage
		var value any
		err := decoder.Decode(&raw)
		if errors.Is(err, io.EOF) {
			return objects, nil
		}
		if err == nil && len(raw) > 0 {
			err = utiljson.Unmarshal(raw, &value)
		}
		if err == nil {
			objects, err = flatten(objects, value, nil)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: document %d: %w", name, number, err)
		}
	}
}

func flatten(objects []*unstructured.Unstructured, value any, list *unstructured.Unstructured) (_ []*unstructured.Unstructured, err error) {
	switch value := value.(type) {
	case nil:
	case []any:
		for _, item := range value {
			if objects, err = flatten(objects, item, list); err != nil {
				return nil, err
			}
		}
	case map[string]any:
		object := &unstructured.Unstructured{Object: value}
		if items, ok := value["items"]; ok && strings.HasSuffix(object.GetKind(), "List") {
			return flatten(objects, items, object)
		}
		// The items of a built-in kind's own list have no kind.
		if object.GetKind() == "" && list != nil && list.GetKind() != "List" {
			object.SetAPIVersion(list.GetAPIVersion())
			object.SetKind(strings.TrimSuffix(list.GetKind(), "List"))
		}
		objects = append(objects, object)
	default:
		return nil, errors.New("is not an object or a list of objects: pass what `kubectl get -o yaml` prints")
	}
	return objects, nil
}
