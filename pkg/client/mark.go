package client

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/syncstate/syncstate/internal/text"
	"github.com/syncstate/syncstate/internal/views"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	apply "github.com/syncstate/syncstate/pkg/generated/applyconfiguration/syncstate/v1alpha1"
)

// MarkProgressing reports that work on the target's generation has begun.
func (c *Client) MarkProgressing(ctx context.Context, target Target, detail string) error {
	return dropState(c.Mark(ctx, target, v1alpha1.PhaseProgressing, detail))
}

// MarkSynced reports that the target's generation is synced, and clears the detail.
func (c *Client) MarkSynced(ctx context.Context, target Target) error {
	return dropState(c.Mark(ctx, target, v1alpha1.PhaseFinished, ""))
}

// MarkFailed reports that syncing the target's generation failed. Every reader of the sync state sees
// the detail.
func (c *Client) MarkFailed(ctx context.Context, target Target, detail string) error {
	return dropState(c.Mark(ctx, target, v1alpha1.PhaseError, detail))
}

// MarkDeleting reports that what was synced is being removed.
func (c *Client) MarkDeleting(ctx context.Context, target Target, detail string) error {
	return dropState(c.Mark(ctx, target, v1alpha1.PhaseDeleting, detail))
}

func dropState(_ *v1alpha1.SyncState, err error) error { return err }

// Mark reports any phase for the target's uid and generation, and returns the resulting state. Only
// Finished moves lastSyncedGeneration. A detail over v1alpha1.MaxDetailBytes is cut on a character boundary.
func (c *Client) Mark(ctx context.Context, target Target, phase v1alpha1.Phase, detail string) (*v1alpha1.SyncState, error) {
	if target.UID == "" {
		return nil, fmt.Errorf("marking %s needs its uid: build the Target with TargetOf", target)
	}
	status := apply.SyncStateStatus().WithPhase(phase).WithObservedGeneration(target.Generation).
		WithDetail(text.Truncate(strings.ToValidUTF8(detail, "\uFFFD"), v1alpha1.MaxDetailBytes))
	if phase == v1alpha1.PhaseFinished {
		status.WithLastSyncedGeneration(target.Generation)
	}
	patch, err := json.Marshal((&apply.SyncStateApplyConfiguration{}).WithSpec(apply.SyncStateSpec().WithTarget(apply.TargetReference().WithUID(target.UID))).WithStatus(status))
	if err != nil {
		return nil, err
	}
	state, err := c.byEitherRoute(target, func(route views.Route, name string) (*v1alpha1.SyncState, error) {
		// Ignore spares the warning about observedGeneration, which not every binding carries.
		return route.Patch(ctx, name, types.MergePatchType, patch, metav1.PatchOptions{DryRun: c.dryRun, FieldValidation: metav1.FieldValidationIgnore})
	})
	if apierrors.HasStatusCause(err, v1alpha1.CauseTargetReplaced) {
		return nil, fmt.Errorf("%w: %w", ErrTargetGone, err)
	}
	return state, err
}
