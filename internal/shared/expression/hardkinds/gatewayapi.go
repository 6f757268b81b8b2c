package hardkinds

import (
	"cmp"
	"slices"
)

// Route is any route of the Gateway API.
type Route struct {
	Metadata metadata `json:"metadata"`
	Spec     struct {
		ParentRefs []parentReference `json:"parentRefs"`
	} `json:"spec"`
	Status struct {
		Parents []Report `json:"parents"`
	} `json:"status"`
}

// Policy is any policy of the Gateway API.
type Policy struct {
	Metadata metadata `json:"metadata"`
	Status   struct {
		Ancestors []Report `json:"ancestors"`
	} `json:"status"`
}

// Report is what one controller says about one parent or ancestor. It can linger when either has gone.
type Report struct {
	ParentRef      parentReference `json:"parentRef"`
	ControllerName string          `json:"controllerName"`
	Conditions     []struct {
		Type               string `json:"type"`
		ObservedGeneration *int64 `json:"observedGeneration"`
	} `json:"conditions"`
}

type metadata struct {
	Namespace  string `json:"namespace"`
	Generation int64  `json:"generation"`
}

type parentReference struct {
	Kind        string `json:"kind"`
	Namespace   string `json:"namespace"`
	Name        string `json:"name"`
	SectionName string `json:"sectionName"`
	Port        int64  `json:"port"`
}

// IsCurrentParent reports whether a report is about a parent in the spec, and is as new as any other.
func (r Route) IsCurrentParent(report Report) bool {
	wanted := r.Spec.ParentRefs
	isWanted := len(wanted) == 0 || slices.ContainsFunc(wanted, func(parent parentReference) bool { return r.isAbout(report, parent) })
	return isWanted && report.isNewest(r.Status.Parents, r.Metadata.Generation)
}

// AllParentsReport reports whether every parent in the spec has a report that is as new as any other.
func (r Route) AllParentsReport() bool {
	for _, parent := range r.Spec.ParentRefs {
		if !slices.ContainsFunc(r.Status.Parents, func(report Report) bool {
			return r.isAbout(report, parent) && report.isNewest(r.Status.Parents, r.Metadata.Generation)
		}) {
			return false
		}
	}
	return true
}

// IsCurrentAncestor reports whether a report is as new as any other of its controller.
func (p Policy) IsCurrentAncestor(report Report) bool {
	sameController := slices.DeleteFunc(slices.Clone(p.Status.Ancestors), func(other Report) bool { return other.ControllerName != report.ControllerName })
	return report.isNewest(sameController, p.Metadata.Generation)
}

// isAbout allows for controllers that do not repeat the optional fields of a reference.
func (r Route) isAbout(report Report, parent parentReference) bool {
	reported, namespace := report.ParentRef, r.Metadata.Namespace
	return reported.Name == parent.Name &&
		cmp.Or(reported.Kind, "Gateway") == cmp.Or(parent.Kind, "Gateway") &&
		cmp.Or(reported.Namespace, namespace) == cmp.Or(parent.Namespace, namespace) &&
		equalIfBothSet(reported.SectionName, parent.SectionName) && equalIfBothSet(reported.Port, parent.Port)
}

func equalIfBothSet[T comparable](a, b T) bool { return cmp.Or(a, b) == cmp.Or(b, a) }

// isNewest is false without the condition Accepted: policy controllers add such reports to routes.
func (r Report) isNewest(all []Report, current int64) bool {
	generation, found := r.acceptedGeneration()
	if generation == nil || *generation >= current {
		return found
	}
	return !slices.ContainsFunc(all, func(other Report) bool {
		newer, _ := other.acceptedGeneration()
		return newer != nil && *newer > *generation
	})
}

func (r Report) acceptedGeneration() (generation *int64, found bool) {
	for _, c := range r.Conditions {
		if c.Type == "Accepted" && (generation == nil || c.ObservedGeneration != nil && *c.ObservedGeneration > *generation) {
			generation, found = c.ObservedGeneration, true
		}
	}
	return generation, found
}
