// Package manifest reads what -f and -k name, with kubectl's own code and no cluster.
package manifest

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/cli-runtime/pkg/resource"
)

const (
	maxStandardInputBytes = 256 << 20
	maxObjects            = 100_000
)

// Object is one object of a manifest.
type Object struct {
	*unstructured.Unstructured
	// Source names the file that it came from.
	Source string
}

// Read returns the objects in files, folders, a kustomization or, for "-", standard input. It returns
// when ctx ends, even if standard input never does.
func Read(ctx context.Context, stdin io.Reader, options resource.FilenameOptions) ([]Object, error) {
	type result struct {
		objects []Object
		err     error
	}
	done := make(chan result, 1)
	go func() {
		objects, err := read(stdin, options)
		done <- result{objects, err}
	}()
	select {
	case r := <-done:
		return r.objects, r.err
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

func read(stdin io.Reader, options resource.FilenameOptions) ([]Object, error) {
	builder := resource.NewLocalBuilder().Unstructured().Flatten()
	// The builder's own "-" is always os.Stdin.
	files := options
	files.Filenames = slices.DeleteFunc(slices.Clone(options.Filenames), func(name string) bool { return name == "-" })
	builder.FilenameParam(false, &files)
	if len(files.Filenames) < len(options.Filenames) {
		limited := http.MaxBytesReader(nil, io.NopCloser(stdin), maxStandardInputBytes)
		builder.Stream(transform.NewReader(limited, unicode.BOMOverride(unicode.UTF8.NewDecoder())), "standard input")
	}
	result := builder.Do()
	if err := result.Err(); err != nil {
		return nil, err
	}

	var objects []Object
	err := result.Visit(func(info *resource.Info, err error) error {
		if err != nil {
			return err
		}
		object, ok := info.Object.(*unstructured.Unstructured)
		if !ok || object.GetAPIVersion() == "" {
			return fmt.Errorf("%s: object %d has no apiVersion", info.Source, len(objects)+1)
		}
		if len(objects) == maxObjects {
			return fmt.Errorf("%s: there are more than %d objects", info.Source, maxObjects)
		}
		objects = append(objects, Object{Unstructured: object, Source: info.Source})
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("%w: pass YAML or JSON that `kubectl apply -f` would take, of at most %d MiB on standard input",
			err, maxStandardInputBytes>>20)
	}
	return objects, nil
}
