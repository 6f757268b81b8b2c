package hardkinds

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
)

// Application is Argo CD's. It has no generation to go by, so its status must be held against its spec.
type Application struct {
	Spec struct {
		Sources        `json:",inline"`
		Destination    destination `json:"destination"`
		SourceHydrator *hydrator   `json:"sourceHydrator"`
	} `json:"spec"`
	Status struct {
		Sync struct {
			Revisions  `json:",inline"`
			Status     string      `json:"status"`
			ComparedTo *comparison `json:"comparedTo"`
		} `json:"sync"`
		Health struct {
			Status string `json:"status"`
			// Times are in UTC, and so sort as text.
			Since string `json:"lastTransitionTime"`
		} `json:"health"`
		History        []Revisions `json:"history"`
		OperationState struct {
			Phase      string `json:"phase"`
			StartedAt  string `json:"startedAt"`
			SyncResult struct {
				Revisions `json:",inline"`
				Sources   `json:",inline"`
			} `json:"syncResult"`
		} `json:"operationState"`
		SourceHydrator struct {
			CurrentOperation        hydration `json:"currentOperation"`
			LastSuccessfulOperation hydration `json:"lastSuccessfulOperation"`
		} `json:"sourceHydrator"`
	} `json:"status"`
}

// comparison is Argo CD's copy of the spec that the status is about.
type comparison struct {
	Sources     `json:",inline"`
	Destination destination `json:"destination"`
}

type destination struct {
	Name      string `json:"name"`
	Namespace string `json:"namespace"`
	Server    string `json:"server"`
}

// Revisions has one revision, or one for each of several sources.
type Revisions struct {
	Revision  string   `json:"revision"`
	PerSource []string `json:"revisions"`
}

func (r Revisions) joined() string { return cmp.Or(strings.Join(r.PerSource, ","), r.Revision) }

type hydrator struct {
	DrySource  location `json:"drySource"`
	SyncSource struct {
		RepoURL      string `json:"repoURL"`
		Path         string `json:"path"`
		TargetBranch string `json:"targetBranch"`
	} `json:"syncSource"`
}

type location struct {
	RepoURL        string `json:"repoURL"`
	Path           string `json:"path"`
	TargetRevision string `json:"targetRevision"`
}

type hydration struct {
	SourceHydrator *hydrator `json:"sourceHydrator"`
	DrySHA         string    `json:"drySHA"`
	HydratedSHA    string    `json:"hydratedSHA"`
}

// HasCompared reports whether the status is about the sources and the destination that the spec has now.
func (a Application) HasCompared() bool { return a.isComparedBy(withoutDefaults) }

// MayHaveCompared is HasCompared, except for the nulls among Helm's values, which Argo CD can lose when it patches its status.
func (a Application) MayHaveCompared() bool {
	return a.isComparedBy(func(s appSource) appSource { return withoutNulls(withoutDefaults(s)) })
}

func (a Application) isComparedBy(normalize func(appSource) appSource) bool {
	compared := a.Status.Sync.ComparedTo
	if compared == nil {
		return false
	}
	wanted := a.Spec.Destination
	// Older releases fill in the server of a cluster that is given by its name.
	wanted.Server = cmp.Or(wanted.Server, compared.Destination.Server)
	switch {
	case wanted != compared.Destination:
		return false
	case a.Spec.SourceHydrator != nil:
		return a.hasComparedHydrated()
	}
	return slices.EqualFunc(a.Spec.all(), compared.all(), func(x, y appSource) bool { return reflect.DeepEqual(normalize(x), normalize(y)) })
}

func (a Application) hasComparedHydrated() bool {
	wanted, compared := a.Spec.SourceHydrator, a.Status.Sync.ComparedTo.Single
	hydrated := cmp.Or(a.Status.SourceHydrator.CurrentOperation.SourceHydrator, wanted)
	return hydrated.DrySource == wanted.DrySource &&
		compared["repoURL"] == cmp.Or(wanted.SyncSource.RepoURL, wanted.DrySource.RepoURL) &&
		compared["path"] == wanted.SyncSource.Path && compared["targetRevision"] == wanted.SyncSource.TargetBranch
}

// LastSyncIsCurrent reports whether the last operation was for what has been compared. It stays in the status after the spec or
// the branch has moved on.
func (a Application) LastSyncIsCurrent() bool {
	sync, result := &a.Status.Sync, &a.Status.OperationState.SyncResult
	switch {
	case result.joined() == "":
		// It ended before it had a revision.
		return sync.Status != "Synced"
	case result.joined() != sync.joined():
		return false
	}
	return len(result.all()) == 0 || sync.ComparedTo != nil && reflect.DeepEqual(result.all(), sync.ComparedTo.all())
}

// ComparedRevision returns the commit, digest or chart version of each source, or "" if the comparison has failed.
func (a Application) ComparedRevision() string {
	sync, hydrated := &a.Status.Sync, &a.Status.SourceHydrator.LastSuccessfulOperation
	switch {
	case sync.Status != "Synced" && sync.Status != "OutOfSync":
		// The field then holds the branch's name.
		return ""
	case a.Spec.SourceHydrator != nil && hydrated.HydratedSHA == sync.Revision:
		// People push the dry commit, and Argo CD follows the branch of the hydrated one.
		return hydrated.HydratedSHA + "," + hydrated.DrySHA
	}
	return sync.joined()
}

// RevisionBeforeFailure returns what the last good sync has applied, if that has been healthy since before the sync that has
// failed. The history alone does not tell, since it records what never became healthy too.
func (a Application) RevisionBeforeFailure() string {
	health, operation, history := &a.Status.Health, &a.Status.OperationState, a.Status.History
	if operation.Phase != "Failed" && operation.Phase != "Error" || len(history) == 0 ||
		health.Status != "Healthy" || health.Since == "" || health.Since >= operation.StartedAt {
		return ""
	}
	return history[len(history)-1].joined()
}
