package manifest

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"k8s.io/cli-runtime/pkg/resource"
)

const (
	toyA = `{"apiVersion":"example.com/v1","kind":"Toy","metadata":{"name":"a"}}`
	toyB = `{"apiVersion":"example.com/v1","kind":"Toy","metadata":{"name":"b"}}`
)

func TestAFileAFolderAndStandardInputGiveTheSameObjects(t *testing.T) {
	documents := "---\n# a comment\n---\n" + toyA + "\n---\napiVersion: example.com/v1\nkind: Toy\nmetadata:\n  name: b\n---\n"
	asUTF16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(documents)
	for name, content := range map[string]string{
		"YAML documents": documents,
		"CRLF and a BOM": "\ufeff" + strings.ReplaceAll(documents, "\n", "\r\n"),
		"UTF-16":         asUTF16,
		"a JSON stream":  toyA + "\n" + toyB,
		"a List":         `{"apiVersion":"v1","kind":"List","items":[` + toyA + "," + toyB + "]}",
	} {
		t.Run(name, func(t *testing.T) {
			file := filepath.Join(t.TempDir(), "toys.yaml")
			if err := os.WriteFile(file, []byte(content), 0o600); err != nil {
				t.Fatal(err)
			}
			for _, source := range []string{file, filepath.Dir(file), "-"} {
				objects, err := Read(t.Context(), strings.NewReader(content), resource.FilenameOptions{Filenames: []string{source}})
				if err != nil || len(objects) != 2 || objects[0].GetName() != "a" || objects[1].GetName() != "b" {
					t.Errorf("%s gives %v, %v; want the toys a and b", source, objects, err)
				}
			}
		})
	}
}

func TestErrorsNameTheSourceAndTheCause(t *testing.T) {
	for _, test := range []struct{ name, source, input, want string }{
		{"no file", "nowhere.yaml", "", `"nowhere.yaml" does not exist`},
		{"no YAML", "-", "a: [", "error parsing standard input"},
		{"no kind", "-", toyA + "\n---\nspec: {}", "'Kind' is missing"},
		{"no apiVersion", "-", "kind: Toy", "has no apiVersion"},
	} {
		t.Run(test.name, func(t *testing.T) {
			_, err := Read(t.Context(), strings.NewReader(test.input), resource.FilenameOptions{Filenames: []string{test.source}})
			if err == nil || !strings.Contains(err.Error(), test.want) {
				t.Errorf("got %v, want %q", err, test.want)
			}
		})
	}
}

func TestReadingStopsWhileStandardInputIsOpen(t *testing.T) {
	stdin, writer := io.Pipe()
	defer func() { _ = writer.Close() }()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Read(ctx, stdin, resource.FilenameOptions{Filenames: []string{"-"}}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
}
