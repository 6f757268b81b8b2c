package wait

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/shared/text"
)

// exitOrder has first the code that a pipeline must act on first.
var exitOrder = []int{cli.ExitSyncFailed, cli.ExitTimeout, cli.ExitReplaced, cli.ExitOther, cli.ExitUnverified, cli.ExitNothingBound}

// worstExit returns nil if the wait has passed in every context.
func worstExit(endings []*ending) *cli.ExitError {
	var codes []int
	var messages []string
	for _, e := range endings {
		if exit := e.exit(); exit != nil {
			codes, messages = append(codes, exit.Code), append(messages, e.env.Prefixed(exit.Message))
		}
	}
	if len(codes) == 0 {
		return nil
	}
	worst := slices.MinFunc(codes, func(a, b int) int { return slices.Index(exitOrder, a) - slices.Index(exitOrder, b) })
	return &cli.ExitError{Code: worst, Message: strings.Join(messages, "\n")}
}

func outcomeWord(exit *cli.ExitError) string {
	if exit == nil {
		return "passed"
	}
	return map[int]string{
		cli.ExitSyncFailed: "failed", cli.ExitTimeout: "timed out", cli.ExitReplaced: "replaced", cli.ExitOther: "error",
		cli.ExitUnverified: "not proven", cli.ExitNothingBound: "nothing selected",
	}[exit.Code]
}

func fleetTable(endings []*ending) string {
	var table strings.Builder
	rows := tabwriter.NewWriter(&table, 0, 0, 3, ' ', 0)
	fmt.Fprintln(rows, "\nCLUSTER\tREVISION\tOUTCOME")
	for _, e := range endings {
		fmt.Fprintf(rows, "%s\t%s\t%s: %s\n", text.Inert(e.env.Context), cmp.Or(e.revisions(), "-"), outcomeWord(e.exit()), e.counts())
	}
	// Writing to memory cannot fail.
	_ = rows.Flush()
	return table.String()
}
