package tree

import (
	"testing"
)

func TestWrap(t *testing.T) {
	const line = "container app: Exited, exit code 1, 3 restarts"
	for width, want := range map[int]string{0: line, 80: line, 30: "container app: Exited, exit\n  code 1, 3 restarts"} {
		if got := Wrap(line, width); got != want {
			t.Errorf("at a width of %d got %q, want %q", width, got, want)
		}
	}
}
