package registry

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/api/meta"
	metatable "k8s.io/apimachinery/pkg/api/meta/table"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const detailCellBytes = 120

var columns = []metav1.TableColumnDefinition{
	{Name: "Name", Type: "string", Format: "name", Description: "The target's resource and name."},
	{Name: "Synced", Type: "string", Description: "Whether the current generation is synced."},
	{Name: "Phase", Type: "string", Description: "What the target's controller last reported."},
	{Name: "Generation", Type: "integer", Description: "The target's generation."},
	{Name: "Last-Synced", Type: "integer", Description: "The last generation that was synced with success."},
	{Name: "Age", Type: "string", Description: "The target's age."},
	{Name: "Reason", Type: "string", Priority: 1, Description: "The reason of the Synced condition."},
	{Name: "Revision", Type: "string", Priority: 1, Description: "The last revision that was synced with success."},
	{Name: "Detail", Type: "string", Priority: 1, Description: "The first line of the detail."},
}

func (*viewStorage) ConvertToTable(_ context.Context, object, options runtime.Object) (*metav1.Table, error) {
	table := &metav1.Table{}
	if options, ok := options.(*metav1.TableOptions); !ok || options == nil || !options.NoHeaders {
		table.ColumnDefinitions = columns
	}
	metadata, err := meta.CommonAccessor(object)
	if err != nil {
		return nil, err
	}
	table.ResourceVersion = metadata.GetResourceVersion()
	table.Rows, err = metatable.MetaToTableRow(object, cells)
	return table, err
}

func cells(object runtime.Object, _ metav1.Object, name, age string) ([]any, error) {
	view, ok := asView(object)
	if !ok {
		return nil, fmt.Errorf("a %T has no table row", object)
	}
	synced := meta.FindStatusCondition(view.Status.Conditions, v1alpha1.ConditionSynced)
	if synced == nil {
		// Bookmarks have rows too.
		synced = &metav1.Condition{}
	}
	// kubectl prints a nil cell as <none>.
	var phase, generation, lastSynced, revision any
	if view.Status.Phase != "" {
		phase = string(view.Status.Phase)
	}
	if view.Generation > 0 {
		generation = view.Generation
	}
	if view.Status.LastSyncedGeneration != nil {
		lastSynced = *view.Status.LastSyncedGeneration
	}
	if view.Status.Revision != "" {
		revision = text.Inert(text.ShortRevision(view.Status.Revision))
	}
	detail := text.FirstLine(view.Status.Detail, detailCellBytes)
	return []any{text.InertName(name), string(synced.Status), phase, generation, lastSynced, age, synced.Reason, revision, detail}, nil
}
