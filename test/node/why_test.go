//go:build linux

package node

import (
	"cmp"
	"context"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"

	realnode "github.com/syncstate/syncstate/hack/node"
)

// whyEntries returns the entries that why prints, and all that it prints.
func whyEntries(t *testing.T, args string) (entries []string, printed string) {
	t.Helper()
	why := shell(t, "kubectl-syncstate why %s", args)
	why.ends(t, 0)
	parts := strings.Split(why.printed(t), "\n\n")
	return parts[:len(parts)-1], why.printed(t)
}

// plant makes a fault happen, and returns it with its namespace filled in.
func plant(t *testing.T, f fault) fault {
	t.Helper()
	namespace := newNamespace(t)
	fill := strings.NewReplacer("NS", namespace).Replace
	f.manifest, f.then, f.cause, f.ask = fill(f.manifest), fill(f.then), fill(f.cause), fill(cmp.Or(f.ask, "-n NS"))
	f.says = slices.Clone(f.says)
	for i := range f.says {
		f.says[i] = fill(f.says[i])
	}
	apply(t, namespace, f.manifest)
	t.Cleanup(func() {
		// The manifest may have objects of the cluster, and the namespace may be held.
		ctx := context.WithoutCancel(t.Context())
		_, err := plane.Kubectl(ctx, f.manifest, "delete", "--namespace", namespace, "--wait=false", "--ignore-not-found", "--filename=-")
		check(t, err)
	})
	if strings.Contains(f.manifest, "finalizers") {
		t.Cleanup(func() {
			kubectl(t, "patch", "configmap/held", "--namespace", namespace, "--patch", `{"metadata": {"finalizers": null}}`)
		})
	}
	if f.then != "" {
		shell(t, "%s", f.then).ends(t, 0)
	}
	return f
}

func (f fault) isNamedBy(entry string) bool {
	subject, _, _ := strings.Cut(entry, ":")
	subject, _, _ = strings.Cut(subject, ",")
	return strings.HasSuffix(subject, f.cause)
}

func (f fault) comesFirst(t *testing.T) {
	t.Helper()
	eventually(t, func() error {
		entries, printed := whyEntries(t, f.ask)
		if len(entries) != 1 || !f.isNamedBy(entries[0]) {
			return fmt.Errorf("%s: want one entry, for %q:\n%s", f.name, f.cause, printed)
		}
		return holds(entries[0], f.says...)
	})
}

func TestWhyNamesTheRootCause(t *testing.T) {
	withoutServer(t)
	plant(t, fault{manifest: healthy, then: "kubectl-syncstate wait deploy,sts -n NS --timeout 4m"})
	eventually(t, func() error {
		_, printed := whyEntries(t, "-A")
		return holds(printed, "No cause found")
	})

	var planted []fault
	for _, f := range faults {
		planted = append(planted, plant(t, f))
	}
	for _, f := range planted {
		f.comesFirst(t)
	}
	t.Cleanup(func() { kubectl(t, "uncordon", realnode.Name) })
	for _, f := range lateFaults {
		planted = append(planted, plant(t, f))
		planted[len(planted)-1].comesFirst(t)
	}

	eventually(t, func() error {
		entries, printed := whyEntries(t, "-A")
		for _, f := range planted {
			if !slices.ContainsFunc(entries, f.isNamedBy) {
				return fmt.Errorf("%s: no entry is for %q:\n%s", f.name, f.cause, printed)
			}
		}
		if len(entries) != len(planted) || !planted[0].isNamedBy(entries[0]) {
			return fmt.Errorf("want one entry for each of %d faults, and the widest first:\n%s", len(planted), printed)
		}
		return nil
	})

	// script gives the command a terminal.
	terminal := exec.CommandContext(t.Context(), "script", "--quiet", "--return", "--command", "stty cols 80; kubectl-syncstate why -A", "/dev/null")
	terminal.Env = append(plane.Env(plane.Kubeconfig), "NO_COLOR=1")
	screen, err := terminal.Output()
	check(t, err)
	t.Logf("on a terminal:\n%s", screen)
	check(t, holds(string(screen), planted[0].cause))
	for line := range strings.Lines(string(screen)) {
		if len([]rune(strings.TrimSpace(line))) > 80 {
			t.Errorf("this line is wider than the terminal: %s", line)
		}
	}
}
