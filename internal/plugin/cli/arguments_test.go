package cli

import (
	"slices"
	"strings"
	"testing"

	"github.com/syncstate/syncstate/internal/shared/wait/read"
)

func TestSplitArguments(t *testing.T) {
	for _, test := range []struct {
		name      string
		args      []string
		want      []read.Item
		wantError string
	}{
		{name: "kinds", args: []string{"deploy,sts"}, want: []read.Item{{Kind: "deploy"}, {Kind: "sts"}}},
		{name: "a kind and names", args: []string{"toy", "a", "b"}, want: []read.Item{{Kind: "toy", Name: "a"}, {Kind: "toy", Name: "b"}}},
		{name: "a name from a table", args: []string{"pods.core~lb:web"}, want: []read.Item{{Kind: "pods.core~lb", Name: "web"}}},
		{name: "a colon in the name", args: []string{"role/system:reader"}, want: []read.Item{{Kind: "role", Name: "system:reader"}}},
		{
			name: "the quoted output of apply, with CRLF", args: []string{"deployment.apps/web\r\nservice/web\r\n"},
			want: []read.Item{{Kind: "deployment.apps", Name: "web"}, {Kind: "service", Name: "web"}},
		},
		{name: "an unset variable is not every object", args: []string{"toy", ""}, wantError: "is empty"},
		{name: "nor is it after a slash", args: []string{"toy/"}, wantError: "KIND/NAME"},
	} {
		t.Run(test.name, func(t *testing.T) {
			got, err := splitArguments(test.args)
			if (err == nil) != (test.wantError == "") || err != nil && !strings.Contains(err.Error(), test.wantError) {
				t.Fatalf("got the error %v, want %q", err, test.wantError)
			}
			if !slices.Equal(got, test.want) {
				t.Errorf("got %v, want %v", got, test.want)
			}
		})
	}
}
