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
		Git        source `json:"git"`
		OCI        source `json:"oci"`
		Helm       source `json:"helm"`
	} `json:"spec"`
	Status struct {
		Source struct {
			Git  source `json:"gitStatus"`
			OCI  source `json:"ociStatus"`
			Helm source `json:"helmStatus"`
		} `json:"source"`
	} `json:"status"`
}

// source is a repository, an image or a chart, each of which has some of the fields.
type source struct {
	Repo     string `json:"repo"`
	Image    string `json:"image"`
	Chart    string `json:"chart"`
	Dir      string `json:"dir"`
	Branch   string `json:"branch"`
	Revision string `json:"revision"`
	Version  string `json:"version"`
}

// HasReadSpec reports whether the source in the status is the one in the spec, if the status names any.
func (c ConfigSync) HasReadSpec() bool {
	read := c.Status.Source
	switch {
	case cmp.Or(read.Git, read.OCI, read.Helm) == source{}:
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
func (s source) isShownAs(read source) bool {
	if !exactVersion.MatchString(s.Version) {
		s.Version = read.Version
	}
	return s.normalized() == read.normalized()
}

func (s source) normalized() source {
	s.Dir, s.Branch, s.Revision = path.Clean("/"+s.Dir), cmp.Or(s.Branch, "master"), cmp.Or(s.Revision, "HEAD")
	// A registry's tags have "_" in place of the "+" before a build's metadata.
	s.Version, _, _ = strings.Cut(strings.ReplaceAll(strings.TrimLeft(s.Version, "v="), "_", "+"), "+")
	return s
}
