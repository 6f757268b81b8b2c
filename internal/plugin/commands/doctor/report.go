package doctor

import (
	"cmp"
	"fmt"
	"io"
	"path"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/cli-runtime/pkg/printers"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/text"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// level is how a finding is marked. Only a problem fails the command.
type level string

const (
	levelOK      level = "ok"
	levelAdvice  level = "advice"
	levelSkipped level = "skipped"
	levelProblem level = "PROBLEM"
)

type finding struct {
	level level
	text  string
	// fix is empty only for levelOK.
	fix string
}

func ok(format string, args ...any) finding {
	return finding{level: levelOK, text: fmt.Sprintf(format, args...)}
}

// failedCheck is the finding of a check whose request failed.
func failedCheck(subject string, err error) finding {
	if apierrors.IsForbidden(err) {
		return finding{level: levelSkipped, text: fmt.Sprintf("%s: %v", subject, err), fix: "run this command as an administrator"}
	}
	return finding{level: levelProblem, text: fmt.Sprintf("%s: %v", subject, err), fix: "try again, and if it fails again, " + readTheLog}
}

const readTheLog = "read the server's log with `kubectl logs deployment/syncstate` in its namespace"

type report struct {
	out               io.Writer
	problems, skipped int
}

func (r *report) section(title string, findings []finding) {
	fmt.Fprintln(r.out, title)
	for _, f := range findings {
		fmt.Fprintf(r.out, "  %-8s %s\n", f.level, text.Printable(f.text))
		if f.fix != "" {
			fmt.Fprintf(r.out, "  %-8s fix: %s\n", "", text.Printable(f.fix))
		}
		switch f.level {
		case levelProblem:
			r.problems++
		case levelSkipped:
			r.skipped++
		}
	}
	fmt.Fprintln(r.out)
}

func (r *report) table(bindings []configv1alpha1.SyncStateBinding) {
	if len(bindings) == 0 {
		return
	}
	table := printers.GetNewTabWriter(r.out)
	fmt.Fprintln(table, "  NAME\tSOURCE\tKIND\tNAMESPACE\tTYPE\tREADY\tREASON")
	for i := range bindings {
		b := &bindings[i]
		source, resource, ready := "object", b.Spec.Resource, readyOf(b)
		if binding.IsFromFile(b) {
			source = "file"
		}
		kind := path.Join(resource.Category, strings.TrimSuffix(resource.Kind+"."+resource.Group, "."))
		fmt.Fprintf(table, "  %s\t%s\t%s\t%s\t%s\t%s\t%s\n", text.Printable(b.Name), source, text.Printable(kind),
			text.Printable(cmp.Or(resource.Namespace, "(all)")), b.Spec.State.Type, ready.Status, ready.Reason)
	}
	// A terminal that cannot be written to cannot be told so.
	_ = table.Flush()
	fmt.Fprintln(r.out)
}

// finish prints the summary, and returns the command's result.
func (r *report) finish() error {
	summary := "Found " + count(r.problems, "problem")
	if r.skipped > 0 {
		summary += ", and skipped " + count(r.skipped, "check")
	}
	fmt.Fprintln(r.out, summary+".")
	if r.problems > 0 {
		return &cli.ExitError{Code: cli.ExitOther}
	}
	return nil
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
