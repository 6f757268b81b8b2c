package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/cli-runtime/pkg/resource"

	"github.com/syncstate/syncstate/internal/plugin/manifest"
	"github.com/syncstate/syncstate/internal/shared/binding"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

const maxBindingFileBytes = 16 << 20

// ReadBindings reads files of SyncStateBindings and the server's config files, with "-" for standard input. Its error
// lists every validation error.
func ReadBindings(ctx context.Context, stdin io.Reader, filenames []string) ([]*binding.Source, error) {
	var sources []*binding.Source
	var errs []error
	for _, name := range filenames {
		read, err := readBindingFile(ctx, stdin, name)
		sources, errs = append(sources, read...), append(errs, err)
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	return sources, nil
}

func readBindingFile(ctx context.Context, stdin io.Reader, name string) ([]*binding.Source, error) {
	data, err := readFile(ctx, stdin, name)
	if err != nil {
		return nil, err
	}
	objects, manifestErr := manifest.Read(ctx, bytes.NewReader(data), resource.FilenameOptions{Filenames: []string{"-"}})
	switch {
	case manifestErr == nil:
		return bindingsAmong(objects, name)
	case bytes.Contains(data, []byte("SyncStateBinding")) && !bytes.Contains(data, []byte("syncConfigs")):
		// The file was read once, since it may be a pipe, and handed on as a stream.
		return nil, errors.New(name + ": " + strings.Replace(manifestErr.Error(), "standard input", "it", 1))
	}
	// The manifest reader's error can quote the file, and a config file can hold credentials.
	return binding.ParseFile(name, data)
}

// readFile returns when ctx ends, even if standard input never does.
func readFile(ctx context.Context, stdin io.Reader, name string) ([]byte, error) {
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		stdin = file
	}
	var data []byte
	done := make(chan error, 1)
	go func() {
		var err error
		data, err = io.ReadAll(io.LimitReader(stdin, maxBindingFileBytes+1))
		done <- err
	}()
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case err := <-done:
		if len(data) > maxBindingFileBytes {
			return nil, fmt.Errorf("%s is larger than %d MiB: split it", name, maxBindingFileBytes>>20)
		}
		return data, err
	}
}

// bindingsAmong leaves aside the roles that come with a binding. Any other document may be a binding with a typo.
func bindingsAmong(objects []manifest.Object, name string) ([]*binding.Source, error) {
	var sources []*binding.Source
	var errs []error
	for _, object := range objects {
		if gvk := object.GroupVersionKind(); gvk.Group == rbacv1.GroupName {
			continue
		} else if gvk != configv1alpha1.SchemeGroupVersion.WithKind("SyncStateBinding") {
			errs = append(errs, fmt.Errorf("%s holds neither a SyncStateBinding of %s nor a role in its %s %q of %s: correct or remove that",
				name, configv1alpha1.SchemeGroupVersion, gvk.Kind, object.GetName(), gvk.GroupVersion()))
			continue
		}
		var typed configv1alpha1.SyncStateBinding
		if err := runtime.DefaultUnstructuredConverter.FromUnstructuredWithValidation(object.Object, &typed, true); err != nil {
			errs = append(errs, fmt.Errorf("%s: SyncStateBinding %q: %w; see `kubectl explain syncstatebinding.spec --recursive`",
				name, object.GetName(), err))
			continue
		}
		source := binding.FromObject(&typed)
		for _, err := range source.Errors {
			errs = append(errs, fmt.Errorf("%s: %s: %w", name, source, err))
		}
		sources = append(sources, source)
	}
	if len(sources)+len(errs) == 0 {
		return nil, fmt.Errorf("%s holds neither a SyncStateBinding nor syncConfigs: check the spelling of kind", name)
	}
	return sources, errors.Join(errs...)
}
