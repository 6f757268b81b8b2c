//go:build linux

package node

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheNodeGoesBeneathTheNearestCgroupThatDelegates(t *testing.T) {
	const all = "cpuset cpu io memory pids\n"
	for _, test := range []struct {
		name string
		// delegated is cgroup.subtree_control of the root, a slice, and the caller's scope in it.
		delegated       [3]string
		want, wantError string
	}{
		{name: "the slice", delegated: [3]string{all, all, ""}, want: "user.slice"},
		{name: "past a slice that lacks cpu", delegated: [3]string{all, "cpuset memory pids\n", ""}, want: "."},
		{name: "nowhere", delegated: [3]string{"memory pids\n", "", ""}, wantError: "cgroup.subtree_control"},
	} {
		t.Run(test.name, func(t *testing.T) {
			h := hierarchy{dir: t.TempDir(), fileSystem: "cgroup2"}
			own, err := h.ownCgroup("0::/user.slice/session.scope\n")
			if err == nil {
				err = os.MkdirAll(own, 0o700)
			}
			if err != nil {
				t.Fatal(err)
			}
			for i, dir := range []string{h.dir, filepath.Dir(own), own} {
				if err := os.WriteFile(filepath.Join(dir, "cgroup.subtree_control"), []byte(test.delegated[i]), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			got, err := h.nearestDelegator(own)
			if test.wantError != "" {
				if err == nil || !strings.Contains(err.Error(), test.wantError) {
					t.Fatalf("got %q and %v, want an error that names %s", got, err, test.wantError)
				}
			} else if want := filepath.Join(h.dir, test.want); err != nil || got != want {
				t.Fatalf("got %q and %v, want %q", got, err, want)
			}
		})
	}
}
