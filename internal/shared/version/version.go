// Package version says which build of syncstate this is.
package version

import "runtime/debug"

// stamped is set by the Makefile, through -ldflags.
var stamped string

// String returns the version that make stamped, or else the one that `go install` recorded.
func String() string {
	if stamped != "" {
		return stamped
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}
