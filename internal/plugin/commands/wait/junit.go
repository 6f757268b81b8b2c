package wait

import (
	"encoding/xml"
	"fmt"
	"io"
	"path"
	"strings"

	"github.com/syncstate/syncstate/internal/shared/wait/tree"
	"github.com/syncstate/syncstate/pkg/gate"
)

type junitReport struct {
	XMLName xml.Name   `xml:"testsuites"`
	Suite   junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Errors   int         `xml:"errors,attr"`
	Skipped  int         `xml:"skipped,attr"`
	Seconds  float64     `xml:"time,attr"`
	Cases    []junitCase `xml:"testcase"`
	Notes    string      `xml:"system-out,omitempty"`
}

type junitCase struct {
	Class   string        `xml:"classname,attr"`
	Name    string        `xml:"name,attr"`
	Seconds float64       `xml:"time,attr"`
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
	Skipped *junitProblem `xml:"skipped"`
}

type junitProblem struct {
	Type    string `xml:"type,attr,omitempty"`
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

func (r *report) writeJUnit(out io.Writer) error {
	suite := junitSuite{Name: "kubectl syncstate wait", Seconds: r.DurationSeconds, Notes: strings.Join(r.Notes, "\n")}
	for i := range r.Objects {
		o := &r.Objects[i]
		entry := junitCase{Class: o.Resource, Name: path.Join(o.Context, o.Namespace, o.Name), Seconds: o.DurationSeconds}
		problem := &junitProblem{Type: string(o.Outcome), Message: strings.Trim(o.Reason+": "+o.Message, ": "), Text: o.explanation()}
		switch {
		case o.Outcome == gate.Synced, o.Outcome == gate.Deleted:
		case (o.Outcome == gate.Unverified || o.Outcome == gate.Skipped) && !o.blocks:
			entry.Skipped = &junitProblem{Message: problem.Message}
			suite.Skipped++
		default:
			entry.Failure = problem
			suite.Failures++
		}
		suite.Cases = append(suite.Cases, entry)
	}
	// A wait that did not pass must not read as green, even if no object is to blame.
	if r.ExitCode != 0 && suite.Failures == 0 {
		suite.Cases = append(suite.Cases, junitCase{Class: "syncstate", Name: "wait", Error: &junitProblem{Message: r.Message}})
		suite.Errors++
	}
	suite.Tests = len(suite.Cases)
	data, err := xml.MarshalIndent(junitReport{Suite: suite}, "", "  ")
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "%s%s\n", xml.Header, data)
	return err
}

func (o *objectReport) explanation() string {
	var text strings.Builder
	for _, cause := range o.Causes {
		fmt.Fprintln(&text, cause)
	}
	if o.Tree != nil {
		text.WriteString(tree.Render(o.Tree, tree.Style{}))
	}
	return text.String()
}
