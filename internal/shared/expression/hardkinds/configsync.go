package hardkinds

import (
	"cmp"
	"path"
	"regexp"
	"strings"
)

// ConfigSync is a RootSync or a RepoSync.
type ConfigSync struct {
	Spec struct {
		SourceType string `json:"sourceType"`
		Git        Source `json:"git"`
		OCI        Source `json:"oci"`
		Helm       chart  `json:"helm"`
	} `json:"spec"`
	Status struct {
		Source struct {
			Git  Source `json:"gitStatus"`
			OCI  Source `json:"ociStatus"`
			Helm Source `json:"helmStatus"`
		} `json:"source"`
	} `json:"status"`
}

// Source is a repository, an image or a chart, each of which has some of the fields.
type Source struct {
	Repo     string `json:"repo"`
	Image    string `json:"image"`
	Chart    string `json:"chart"`
	Dir      string `json:"dir"`
	Branch   string `json:"branch"`
	Revision string `json:"revision"`
	Version  string `json:"version"`
}

type chart struct {
	Source         `json:",inline"`
	Values         *struct{}  `json:"values"`
	ValuesFileRefs []struct{} `json:"valuesFileRefs"`
}

// ShowsWholeSpec is false for a chart with values or a range of versions, neither of which the status repeats.
func (c ConfigSync) ShowsWholeSpec() bool {
	helm := c.Spec.Helm
	return c.Spec.SourceType != "helm" || helm.Values == nil && len(helm.ValuesFileRefs) == 0 && exactVersion.MatchString(helm.Version)
}

// HasReadSpec reports whether the source in the status is the one in the spec, if the status names any.
func (c ConfigSync) HasReadSpec() bool {
	read := c.Status.Source
	switch {
	case cmp.Or(read.Git, read.OCI, read.Helm) == Source{}:
		return true
	case c.Spec.SourceType == "oci":
		return c.Spec.OCI.isShownAs(read.OCI)
	case c.Spec.SourceType == "helm":
		return c.Spec.Helm.isShownAs(read.Helm)
	default:
		return c.Spec.Git.isShownAs(read.Git)
	}
}

var exactVersion = regexp.MustCompile(`^v?\d+\.\d+\.\d+([-+]\S+)?$`)

// isShownAs allows for what the reconciler does: it fills in defaults, cleans the directory and resolves a range of versions.
func (s Source) isShownAs(read Source) bool {
	if !exactVersion.MatchString(s.Version) {
		s.Version = read.Version
	}
	return s.normalized() == read.normalized()
}

func (s Source) normalized() Source {
	s.Dir, s.Branch, s.Revision = path.Clean("/"+s.Dir), cmp.Or(s.Branch, "master"), cmp.Or(s.Revision, "HEAD")
	// A registry's tags have "_" in place of the "+" before a build's metadata.
	s.Version, _, _ = strings.Cut(strings.ReplaceAll(strings.TrimLeft(s.Version, "v="), "_", "+"), "+")
	return s
}
