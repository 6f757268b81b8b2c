package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// AddReporterFlag adds --reporter to a command.
func AddReporterFlag(command *cobra.Command, reporter *string) {
	command.Flags().StringVar(reporter, "reporter", "",
		"The reporter whose sync state is meant. KIND~REPORTER, as in pods~lb/web, says the same.")
}

// splitReporter takes the reporter from a word such as pods~lb, or else from --reporter.
func splitReporter(word, flag string) (kind, reporter string, err error) {
	kind, named := v1alpha1.SplitReporter(word)
	if named != "" && flag != "" && named != flag {
		return "", "", fmt.Errorf("%s and --reporter %s name different reporters: leave one out", word, flag)
	}
	reporter = cmp.Or(named, flag)
	if reporter == "" && kind == word {
		return kind, "", nil
	}
	if problems := validation.IsDNS1123Label(reporter); len(problems) > 0 {
		return "", "", fmt.Errorf("%q is not the name of a reporter: %s", reporter, strings.Join(problems, "; "))
	}
	return kind, reporter, nil
}
