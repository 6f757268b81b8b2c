package catalog

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/syncstate/syncstate/internal/shared/projection"
)

func describeLinks(links projection.Links) []string {
	lines := []string{}
	for _, e := range links.Edges {
		line := fmt.Sprintf("%s %s %s/%s%s", e.Type, e.GroupKind, e.Namespace, e.Name, e.Selector)
		if e.Cluster != "" {
			line += " in " + e.Cluster
		}
		if e.Hook {
			line += " (hook)"
		}
		if e.Doubtful {
			line += " (doubtful)"
		}
		lines = append(lines, line)
	}
	for _, r := range links.Repositories {
		line := "Tracks " + r.URL
		for _, part := range [][2]string{{"chart", r.Chart}, {"revision", r.Revision}, {"tag", r.Tag}, {"branch", r.Branch}} {
			if part[1] != "" {
				line += " " + part[0] + " " + part[1]
			}
		}
		lines = append(lines, line)
	}
	return lines
}

func TestEveryEntryOfEdgesCompiles(t *testing.T) {
	for _, entry := range linksEntries() {
		if entry.linker() == nil {
			t.Errorf("the entry for %s %v has no links", entry.Group, entry.Kinds)
		}
	}
}

func TestLinks(t *testing.T) {
	names, _ := filepath.Glob("edges/testdata/*.yaml")
	if len(names) == 0 {
		t.Fatal("there are no cases")
	}
	for _, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		var cases []struct {
			Name       string                    `json:"name"`
			Categories []string                  `json:"categories"`
			Object     unstructured.Unstructured `json:"object"`
			Want       []string                  `json:"want"`
		}
		if err := yaml.UnmarshalStrict(data, &cases); err != nil {
			t.Fatal(name, err)
		}
		for _, test := range cases {
			t.Run(strings.TrimSuffix(filepath.Base(name), ".yaml")+"/"+test.Name, func(t *testing.T) {
				object, _ := test.Object.MarshalJSON()
				kind := KindOf(&test.Object)
				kind.Categories = append(kind.Categories, test.Categories...)
				links, err := Links(kind, nil, object)
				if diff := cmp.Diff(test.Want, describeLinks(links)); diff != "" || err != nil {
					t.Errorf("the error is %v, and the links differ (-want +got):\n%s", err, diff)
				}
			})
		}
	}
}
