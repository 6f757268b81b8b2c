package app

import (
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

func TestTheDepthOfYAMLIsLimitedInAnyLetterCase(t *testing.T) {
	body := "status: " + strings.Repeat("[", maxBodyDepth) + strings.Repeat("]", maxBodyDepth)
	for _, contentType := range []string{"application/yaml", "application/YAML"} {
		if _, err := readBody(strings.NewReader(body), contentType); !apierrors.IsBadRequest(err) {
			t.Errorf("%s gives %v, want a 400", contentType, err)
		}
	}
}

func TestMeasure(t *testing.T) {
	for _, test := range []struct {
		name, body              string
		wantDepth, wantChildren int
	}{
		{name: "a JSON patch", body: `[{"op":"add","value":{"a":[]}},{"op":"remove"}]`, wantDepth: 4, wantChildren: 2},
		{name: "brackets in strings", body: `{"{":"[[\"[["}`, wantDepth: 1},
		{name: "a number beyond float64", body: `[1e999,[[]]]`, wantDepth: 3, wantChildren: 1},
		{name: "cut short", body: `[[[`, wantDepth: 3, wantChildren: 1},
		{name: "empty"},
	} {
		t.Run(test.name, func(t *testing.T) {
			if depth, children := measure([]byte(test.body)); depth != test.wantDepth || children != test.wantChildren {
				t.Errorf("got depth %d and %d children, want %d and %d", depth, children, test.wantDepth, test.wantChildren)
			}
		})
	}
}
