package client

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/internal/shared/views"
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

// Mark reports any phase for the target's uid, generation and revision, and returns the resulting state. Only
// Finished moves lastSyncedGeneration and revision. The detail is cut on a character boundary to fit
// v1alpha1.MaxDetailBytes and the target's own schema. See ErrSuperseded, ErrPhaseNotStored and ErrRevisionNotStored.
func (c *Client) Mark(ctx context.Context, target Target, phase v1alpha1.Phase, detail string) (*v1alpha1.SyncState, error) {
	if target.UID == "" {
		return nil, fmt.Errorf("marking %s needs its uid: build the Target with TargetOf", target)
	}
	detail = text.Truncate(strings.ToValidUTF8(detail, "\uFFFD"), v1alpha1.MaxDetailBytes)
	for {
		state, err := c.patchState(ctx, target, phase, detail)
		if err == nil {
			return state, cmp.Or(checkPhaseStored(target, phase, state), checkRevisionStored(target, phase, state))
		}
		shorter := cutToFit(detail, err)
		if shorter == detail {
			return nil, err
		}
		detail = shorter
	}
}

func (c *Client) patchState(ctx context.Context, target Target, phase v1alpha1.Phase, detail string) (*v1alpha1.SyncState, error) {
	status := apply.SyncStateStatus().WithPhase(phase).WithObservedGeneration(target.Generation).WithDetail(detail)
	// An empty revision removes the stored one, which this report is not about.
	status.WithObservedRevision(target.Revision)
	if phase == v1alpha1.PhaseFinished {
		status.WithLastSyncedGeneration(target.Generation).WithRevision(target.Revision)
	}
	spec := apply.SyncStateSpec().WithTarget(apply.TargetReference().WithUID(target.UID))
	patch, err := json.Marshal((&apply.SyncStateApplyConfiguration{}).WithSpec(spec).WithStatus(status))
	if err != nil {
		return nil, err
	}
	// Ignore spares the warnings about observedGeneration and observedRevision, which not every binding carries.
	options := metav1.PatchOptions{DryRun: c.dryRun, FieldValidation: metav1.FieldValidationIgnore}
	return c.byEitherRoute(target, func(route views.Route, name string) (*v1alpha1.SyncState, error) {
		return route.Patch(ctx, name, types.MergePatchType, patch, options)
	})
}

// checkPhaseStored fails for bad news that the binding cannot carry. Progressing passes: without it, a
// generation that is being worked on reads as not synced all the same.
func checkPhaseStored(target Target, phase v1alpha1.Phase, state *v1alpha1.SyncState) error {
	if state.Spec.Verbosity != v1alpha1.VerbosityGeneration || phase == v1alpha1.PhaseFinished || phase == v1alpha1.PhaseProgressing {
		return nil
	}
	if phase == v1alpha1.PhaseDeleting && state.DeletionTimestamp != nil {
		return nil
	}
	return fmt.Errorf("%w, so %s was not marked %s: raise the binding's verbosity from generation to phase or detail",
		ErrPhaseNotStored, target, phase)
}

func checkRevisionStored(target Target, phase v1alpha1.Phase, state *v1alpha1.SyncState) error {
	if phase != v1alpha1.PhaseFinished || target.Revision == "" || state.Status.Revision == target.Revision {
		return nil
	}
	return fmt.Errorf("%w, so %s was marked without one: use a binding of the type status, with a revisionPath", ErrRevisionNotStored, target)
}

var lengthLimit = regexp.MustCompile(`may not be more than (\d+)`)

// cutToFit shortens a detail to the limit that a refusal names, and returns it unchanged for any other error.
func cutToFit(detail string, refusal error) string {
	cause, _ := apierrors.StatusCause(refusal, metav1.CauseTypeTooLong)
	match := lengthLimit.FindStringSubmatch(cause.Message)
	if cause.Field != "status.detail" || match == nil {
		return detail
	}
	limit, err := strconv.Atoi(match[1])
	if err != nil {
		return detail
	}
	// A schema's maxLength counts characters. The validation of built-in kinds counts bytes.
	if characters := []rune(detail); len(characters) > limit {
		return string(characters[:limit])
	}
	return text.Truncate(detail, limit)
}
