package hardkinds

import (
	"path"
	"slices"
	"strings"
)

// Pod has the images that a Pod asks for, and those that it runs.
type Pod struct {
	Spec struct {
		Containers     []container `json:"containers"`
		InitContainers []container `json:"initContainers"`
	} `json:"spec"`
	Status struct {
		ContainerStatuses     []containerStatus `json:"containerStatuses"`
		InitContainerStatuses []containerStatus `json:"initContainerStatuses"`
	} `json:"status"`
}

type container struct {
	Name  string `json:"name"`
	Image string `json:"image"`
}

type containerStatus struct {
	Name    string `json:"name"`
	Image   string `json:"image"`
	ImageID string `json:"imageID"`
	State   struct {
		Running *struct{} `json:"running"`
	} `json:"state"`
}

// RunsPreviousImage reports whether a container runs another image than the spec has.
func (p Pod) RunsPreviousImage() bool {
	images := map[string]string{}
	for _, c := range slices.Concat(p.Spec.InitContainers, p.Spec.Containers) {
		images[c.Name] = c.Image
	}
	return slices.ContainsFunc(slices.Concat(p.Status.InitContainerStatuses, p.Status.ContainerStatuses), func(s containerStatus) bool {
		image, inSpec := images[s.Name]
		return inSpec && s.State.Running != nil && !s.mayBe(image)
	})
}

// mayBe ignores the registry, which runtimes rewrite. A tag cannot be compared where a runtime reports only a digest.
func (s containerStatus) mayBe(image string) bool {
	if _, digest, isPinned := strings.Cut(image, "@"); isPinned {
		return strings.HasSuffix(s.Image, digest) || strings.HasSuffix(s.ImageID, digest)
	}
	return strings.Contains(s.Image, "sha256:") || nameAndTag(s.Image) == nameAndTag(image)
}

func nameAndTag(image string) string {
	name := path.Base(image)
	if !strings.Contains(name, ":") {
		return name + ":latest"
	}
	return name
}
