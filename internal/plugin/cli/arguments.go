package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/syncstate/syncstate/internal/shared/wait/read"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

func splitArguments(args []string) ([]read.Item, error) {
	var split []read.Item
	if len(args) > 0 && !strings.ContainsAny(args[0], "/:") {
		if slices.Contains(args[1:], "") {
			return nil, fmt.Errorf("a name after %q is empty: check the variables in the command", args[0])
		}
		for kind := range strings.SplitSeq(args[0], ",") {
			if len(args) == 1 {
				split = append(split, read.Item{Kind: kind})
			}
			for _, name := range args[1:] {
				split = append(split, read.Item{Kind: kind, Name: name})
			}
		}
		return split, nil
	}
	for _, arg := range args {
		// A quoted "$(kubectl apply -o name)" is one argument with a name on each line.
		for _, line := range strings.FieldsFunc(arg, func(r rune) bool { return r == '\n' || r == '\r' }) {
			cut := strings.IndexAny(line, "/:")
			if cut <= 0 || cut == len(line)-1 {
				return nil, fmt.Errorf("%q must have the form KIND/NAME, as in toy/robot", line)
			}
			split = append(split, read.Item{Kind: line[:cut], Name: line[cut+1:]})
		}
	}
	return split, nil
}

// ParseArguments takes KIND[,KIND] [NAME...], KIND/NAME... and the RESOURCE:NAME that tables print. A kind may name a
// reporter, as in pods~lb; reporter is the value of --reporter. The items have no namespace.
func ParseArguments(args []string, reporter string) ([]read.Item, error) {
	items, err := splitArguments(args)
	for i, item := range items {
		kind, named := v1alpha1.SplitReporter(item.Kind)
		switch {
		case kind == "":
			return nil, errors.New("a kind is empty: check the commas and the variables in the command")
		case strings.Contains(item.Name, "/"):
			return nil, fmt.Errorf("%q is no name: write all objects as KIND/NAME, or one KIND and then names", item.Name)
		case named != "" && reporter != "" && named != reporter:
			return nil, fmt.Errorf("%s and --reporter %s name different reporters: leave one out", item.Kind, reporter)
		case kind == item.Kind:
			items[i].Kind = v1alpha1.JoinReporter(kind, reporter)
		}
	}
	return items, err
}

// AddReporterFlag adds --reporter to a command.
func AddReporterFlag(command *cobra.Command, reporter *string) {
	command.Flags().StringVar(reporter, "reporter", "",
		"The reporter whose sync state is meant. KIND~REPORTER, as in pods~lb/web, says the same.")
}
