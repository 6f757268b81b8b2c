package cli

import (
	"slices"
	"strings"
	"testing"
)

func TestSplitArguments(t *testing.T) {
	for _, test := range []struct {
		name      string
		args      []string
		want      []argument
		wantError string
	}{
		{name: "kinds", args: []string{"deploy,sts"}, want: []argument{{kind: "deploy"}, {kind: "sts"}}},
		{name: "a kind and names", args: []string{"toy", "a", "b"}, want: []argument{{"toy", "a"}, {"toy", "b"}}},
		{name: "a name from a table", args: []string{"pods.core~lb:web"}, want: []argument{{"pods.core~lb", "web"}}},
		{name: "a colon in the name", args: []string{"role/system:reader"}, want: []argument{{"role", "system:reader"}}},
		{
			name: "the quoted output of apply, with CRLF", args: []string{"deployment.apps/web\r\nservice/web\r\n"},
			want: []argument{{"deployment.apps", "web"}, {"service", "web"}},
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
