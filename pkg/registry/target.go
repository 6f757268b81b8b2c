package registry

import (
	"context"
	"errors"
	"fmt"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/validate/content"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apiserver/pkg/endpoints/request"

	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/projection"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// maxNameBytes has room for the longest resource and the longest object name.
const maxNameBytes = 1024

// target is the object that a request is about.
type target struct {
	binding         *binding.Binding
	namespace, name string

	// asked and askedName are what the caller asked for, which is what errors must name.
	asked     schema.GroupResource
	askedName string
}

func (s *viewStorage) locate(ctx context.Context, name string) (*target, error) {
	info, ok := request.RequestInfoFrom(ctx)
	if !ok {
		return nil, apierrors.NewInternalError(errors.New("the request has no RequestInfo"))
	}
	t := &target{namespace: request.NamespaceValue(ctx), name: name, asked: v1alpha1.Resource(info.Resource), askedName: name}
	if len(name) > maxNameBytes {
		return nil, apierrors.NewBadRequest(fmt.Sprintf("the name is longer than %d bytes", maxNameBytes))
	}
	resource := info.Resource
	if !s.perKind {
		if resource, t.name, ok = v1alpha1.SplitName(name); !ok {
			return nil, t.notFoundBecause(`names have the form "<plural>.<group>:<name>", such as toys.example.com:robot or pods.core:web`)
		}
	}
	if problems := content.IsPathSegmentName(t.name); len(problems) > 0 {
		return nil, apierrors.NewBadRequest(fmt.Sprintf("the target's name %q %s", t.name, strings.Join(problems, " and ")))
	}
	if err := checkNamespace(t.namespace); err != nil {
		return nil, err
	}

	var err error
	t.binding, err = s.findBinding(ctx, resource, t)
	if err != nil {
		return nil, err
	}
	return t, nil
}

func checkNamespace(namespace string) error {
	if namespace != "" && len(validation.IsDNS1123Label(namespace)) > 0 {
		return apierrors.NewBadRequest("the namespace is malformed: it must be a DNS label of at most 63 characters")
	}
	return nil
}

func (t *target) notFoundBecause(why string) *apierrors.StatusError {
	err := apierrors.NewNotFound(t.asked, t.askedName)
	if t.askedName == "" {
		err.ErrStatus.Message = why
	} else {
		err.ErrStatus.Message += ": " + why
	}
	return err
}

func (t *target) view(record *projection.Record) *v1alpha1.SyncState {
	view := t.binding.View(record)
	view.Name = t.askedName
	return &view
}
