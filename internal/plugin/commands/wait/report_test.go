package wait

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/pkg/gate"
)

func TestUsersTextStaysText(t *testing.T) {
	const markup = `]]></failure><a b="c">&amp;`
	object := gate.Object{Ref: gate.Ref{Resource: "toys.example.com", Name: "a"}, Outcome: gate.Failed, Reason: "Error"}
	object.Message = markup + "\x1b[2J\x00\n::error::x ##vso[task.x] password=hunter2"
	r := &ending{options: &options{}, env: &cli.Env{}, result: &gate.Result{Status: gate.Status{Verdict: gate.SyncFailed, Objects: []gate.Object{object}}}}
	exit := r.exit()

	var asJSON, asJUnit, asProgress bytes.Buffer
	object.Outcome = gate.Pending
	newProgress(&asProgress, &cli.Env{}).show(&gate.Status{Objects: []gate.Object{object}})
	var fromJSON report
	var fromJUnit junitReport
	for _, err := range []error{
		newReport([]*ending{r}, exit).write(&asJSON, formatJSON), json.Unmarshal(asJSON.Bytes(), &fromJSON),
		newReport([]*ending{r}, exit).write(&asJUnit, formatJUnit), xml.Unmarshal(asJUnit.Bytes(), &fromJUnit),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	for name, text := range map[string]string{
		"json": fromJSON.Objects[0].Message, "junit": fromJUnit.Suite.Cases[0].Failure.Message,
		"progress": asProgress.String(), "error": exit.Message,
	} {
		acts := strings.ContainsAny(text, "\x1b\x00") || strings.Contains(text, "\n::") || strings.Contains(text, "##vso[")
		if acts || strings.Contains(text, "hunter2") || !strings.Contains(text, markup) {
			t.Errorf("%s: got %q, want the markup as it was, no password, and no command for a terminal or a runner", name, text)
		}
	}
}

func TestAWaitThatReadNothingIsNoGreenJUnitReport(t *testing.T) {
	var out bytes.Buffer
	r := &ending{options: &options{}, env: &cli.Env{}, result: &gate.Result{}}
	if err := newReport([]*ending{r}, &cli.ExitError{Code: cli.ExitTimeout, Message: "the server is down"}).write(&out, formatJUnit); err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(out.String(), `errors="1"`) || !strings.Contains(out.String(), "the server is down") {
		t.Errorf("got %s, want one error with the cause", &out)
	}
}

func TestAWaitWithoutNewsSaysWhatItIsWaitingFor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out bytes.Buffer
		p := newProgress(&out, &cli.Env{})
		p.show(&gate.Status{Objects: []gate.Object{{Ref: gate.Ref{Resource: "toys.example.com", Name: "a"}, Outcome: gate.Pending}}})
		time.Sleep(2*reminderPeriod + time.Second)
		p.finish(&ending{options: &options{}, env: &cli.Env{}, result: &gate.Result{}})
		if strings.Count(out.String(), "still waiting") != 2 || !strings.Contains(out.String(), "1m0s   still waiting for 1 of 1") {
			t.Errorf("got %q, want two reminders", &out)
		}
	})
}

func TestMarkdownKeepsUsersTextText(t *testing.T) {
	object := gate.Object{Ref: gate.Ref{Resource: "toys.example.com", Name: "a"}, Outcome: gate.Failed, Reason: "Error"}
	object.Message = "```\n| <img src=x> [link](https://example.com) @team"
	e := &ending{options: &options{}, env: &cli.Env{}, result: &gate.Result{}}
	e.result.Verdict, e.result.Objects = gate.SyncFailed, []gate.Object{object}
	var out bytes.Buffer
	if err := newReport([]*ending{e}, e.exit()).write(&out, formatMarkdown); err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(out.String()) {
		isCode := strings.HasPrefix(line, "    ")
		if !isCode && strings.Contains(line, "img") && !strings.Contains(line, `\| \<img src=x\> \[link\](https\://example.com) \@team`) {
			t.Errorf("the line %q has markup of the cluster's", line)
		}
	}
	if !strings.HasPrefix(out.String(), "## ✗ syncstate: failed") || strings.Count(out.String(), "img") != 2 {
		t.Errorf("got %s, want the verdict, and the message in the error and in the table", &out)
	}
}
