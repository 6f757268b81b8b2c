package wait

import (
	"cmp"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/pkg/gate"
)

// The limits of a Markdown report, which GitHub takes up to 1 MiB.
const maxTimedObjects, maxCellBytes, maxCausesBytes = 10, 200, 64 << 10

var markup = regexp.MustCompile("[\\\\`*_\\[\\]<>|~&#@!$:]")

// escape keeps a cluster's text from becoming a link, an image, a mention or HTML.
func escape(words string) string {
	return strings.ReplaceAll(markup.ReplaceAllString(words, `\$0`), "\n", " ")
}

// codeBlock indents, since text can close a fence.
func codeBlock(words string) string {
	return "\n    " + strings.ReplaceAll(strings.TrimSpace(words), "\n", "\n    ") + "\n"
}

func (r *report) writeMarkdown(out io.Writer) error {
	var page strings.Builder
	sign := "✗"
	if r.ExitCode == 0 {
		sign = "✓"
	}
	fmt.Fprintf(&page, "## %s syncstate: %s after %.0f s (exit code %d)\n", sign, r.Outcome, r.DurationSeconds, r.ExitCode)
	page.WriteString(codeBlock(r.Message))
	if r.Revision != "" {
		fmt.Fprintf(&page, "\nRevision: %s\n", escape(r.Revision))
	}
	if len(r.Contexts) > 0 {
		page.WriteString("\n| cluster | revision | outcome |\n|---|---|---|\n")
		for _, c := range r.Contexts {
			fmt.Fprintf(&page, "| %s | %s | %s |\n", escape(c.Name), escape(c.Revision), c.Outcome)
		}
	}
	if causes := strings.TrimSpace(r.causes); causes != "" {
		page.WriteString("\n### Causes\n" + codeBlock(text.Truncate(causes, maxCausesBytes)))
	}
	if len(r.Objects) > 0 {
		page.WriteString("\n### Where the time went\n\n| object | seconds | outcome |\n|---|--:|---|\n")
		slowest := slices.SortedStableFunc(slices.Values(r.Objects), func(a, b objectReport) int { return cmp.Compare(b.DurationSeconds, a.DurationSeconds) })
		for _, o := range slowest[:min(len(slowest), maxTimedObjects)] {
			outcome := string(o.Outcome)
			if o.Outcome != gate.Synced && o.Message != "" {
				outcome += ": " + text.Truncate(o.Message, maxCellBytes)
			}
			fmt.Fprintf(&page, "| %s | %.1f | %s |\n", escape(o.shortName), o.DurationSeconds, escape(outcome))
		}
		if more := len(slowest) - maxTimedObjects; more > 0 {
			fmt.Fprintf(&page, "\n%d more took no longer.\n", more)
		}
	}
	if len(r.Notes) > 0 {
		page.WriteString("\n### Notes\n" + codeBlock(strings.Join(r.Notes, "\n")))
	}
	_, err := io.WriteString(out, page.String())
	return err
}
