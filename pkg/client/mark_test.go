package client_test

import (
	"encoding/json"
	"errors"
	"slices"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"
	clienttesting "k8s.io/client-go/testing"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/client"
	"github.com/syncstate/syncstate/pkg/generated/clientset/versioned/fake"
)

func TestAMarkNeedsTheUID(t *testing.T) {
	clientset := fake.NewClientset(robot(v1alpha1.SyncStateStatus{}))
	if err := client.New(clientset).MarkSynced(t.Context(), target); err == nil || len(clientset.Actions()) > 0 {
		t.Errorf("got %v after %d requests, want an error after none", err, len(clientset.Actions()))
	}
}

func TestWhatAMarkSendsAfterARefusal(t *testing.T) {
	tooLong := func(name string) error {
		return apierrors.NewInvalid(schema.GroupKind{}, "robot", field.ErrorList{field.TooLong(field.NewPath("status", name), "", 4)})
	}
	forbidden := apierrors.NewForbidden(toys, "robot", errors.New("no"))
	denied := apierrors.NewForbidden(toys, "robot", errors.New("no"))
	denied.ErrStatus.Details.Causes = []metav1.StatusCause{{Type: v1alpha1.CauseAdmissionDenied}}

	for _, test := range []struct {
		name     string
		refusals []error
		want     []string
		wantErr  bool
	}{
		{name: "a limit in characters", refusals: []error{tooLong("detail")}, want: []string{"déjà vu", "déjà"}},
		{name: "a limit in bytes", refusals: []error{tooLong("detail"), tooLong("detail")}, want: []string{"déjà vu", "déjà", "déj"}},
		{name: "another field's limit", refusals: []error{tooLong("phase")}, want: []string{"déjà vu"}, wantErr: true},
		{name: "no permission on one route", refusals: []error{forbidden}, want: []string{"déjà vu", "déjà vu"}},
		{name: "a denial by admission", refusals: []error{denied}, want: []string{"déjà vu"}, wantErr: true},
	} {
		t.Run(test.name, func(t *testing.T) {
			var sent []string
			clientset := fake.NewClientset(robot(v1alpha1.SyncStateStatus{}))
			clientset.PrependReactor("patch", "*", func(action clienttesting.Action) (bool, runtime.Object, error) {
				patching, _ := action.(clienttesting.PatchAction)
				var patch v1alpha1.SyncState
				if err := json.Unmarshal(patching.GetPatch(), &patch); err != nil {
					t.Fatal(err)
				}
				sent = append(sent, patch.Status.Detail)
				if len(sent) > len(test.refusals) {
					return false, nil, nil
				}
				return true, nil, test.refusals[len(sent)-1]
			})
			marked := target
			marked.UID = "1234"
			err := client.New(clientset).MarkFailed(t.Context(), marked, "déjà vu")
			if (err != nil) != test.wantErr || !slices.Equal(sent, test.want) {
				t.Errorf("got %v after sending %q; want %q, and an error: %t", err, sent, test.want, test.wantErr)
			}
		})
	}
}
