package hardkinds

import (
	"cmp"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// CarvelApp has the output of an App's last fetch, which after a success is vendir's lock file.
type CarvelApp struct {
	Status struct {
		Fetch struct {
			Stdout string `json:"stdout"`
		} `json:"fetch"`
	} `json:"status"`
}

type vendirLock struct {
	Directories []struct {
		Contents []struct {
			Git          struct{ SHA string }
			HelmChart    struct{ Version string }
			Image        struct{ URL string }
			ImgpkgBundle struct{ Image string }
		}
	}
}

// FetchedRevisions returns the commits, chart versions and digests in the order of spec.fetch, or "" if the fetch has failed.
func (a CarvelApp) FetchedRevisions() string {
	var lock vendirLock
	if yaml.Unmarshal([]byte(a.Status.Fetch.Stdout), &lock) != nil {
		return ""
	}
	var revisions []string
	for _, directory := range lock.Directories {
		for _, c := range directory.Contents {
			_, digest, _ := strings.Cut(cmp.Or(c.Image.URL, c.ImgpkgBundle.Image), "@")
			if revision := cmp.Or(c.Git.SHA, c.HelmChart.Version, digest); revision != "" {
				revisions = append(revisions, revision)
			}
		}
	}
	return strings.Join(revisions, v1alpha1.RevisionSeparator)
}
