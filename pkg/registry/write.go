package registry

import (
	"context"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apiserver/pkg/endpoints/request"
	"k8s.io/apiserver/pkg/registry/rest"

	"github.com/syncstate/syncstate/internal/server/write"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Update serves PUT and every kind of patch, within the handler's 34 seconds. It never creates. The
// handlers' admission callbacks would describe one route, so the writer runs admission itself.
func (s *viewStorage) Update(
	ctx context.Context, name string, updated rest.UpdatedObjectInfo,
	_ rest.ValidateObjectFunc, _ rest.ValidateObjectUpdateFunc, _ bool, options *metav1.UpdateOptions,
) (runtime.Object, bool, error) {
	ctx, cancel := withHeadroom(ctx)
	defer cancel()
	t, err := s.locate(ctx, name)
	if err != nil {
		return nil, false, err
	}
	info, _ := request.RequestInfoFrom(ctx)
	result, err := s.writer.Write(ctx, &write.Request{
		Binding: t.binding, Namespace: t.namespace, Name: t.name, Asked: t.asked, AskedName: t.askedName,
		IsPatch: info.Verb == "patch", Options: options,
		Apply: func(current *v1alpha1.SyncState) (*v1alpha1.SyncState, error) { return s.apply(ctx, updated, current) },
	})
	if err != nil {
		return nil, false, t.explain(err)
	}
	warn(ctx, result.Warnings...)
	return s.internal(t.view(result.Record)), false, nil
}

func (s *viewStorage) apply(ctx context.Context, updated rest.UpdatedObjectInfo, view *v1alpha1.SyncState) (*v1alpha1.SyncState, error) {
	object, err := updated.UpdatedObject(ctx, s.internal(view))
	if err != nil {
		if _, isStatus := err.(apierrors.APIStatus); !isStatus {
			// The stock handler would answer 500 to a patch that does not fit the type.
			err = apierrors.NewBadRequest(err.Error())
		}
		return nil, err
	}
	wanted, ok := asView(object)
	if !ok {
		return nil, apierrors.NewBadRequest("the body must be a " + s.groupKind().Kind)
	}
	return wanted, nil
}
