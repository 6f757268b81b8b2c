package wait

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"strings"
	"testing"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/plugin/source"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

func TestUsersTextStaysText(t *testing.T) {
	const markup = `]]></failure><a b="c">&amp;`
	stream := named(toys, "a")
	r := &runner{gate: newGate(&source.Plan{Streams: []*source.Stream{stream}}, &rules{}), started: epoch}
	r.gate.observe(source.Update{Stream: stream, Update: *list(toy("a").stalled().saying(markup + "\x1b[2J\x00\n::error::x ##vso[task.x]"))})
	exit := r.gate.decide(epoch, func(*v1alpha1.SyncState) inspection { return inspection{} }).exit

	var asJSON, asJUnit, asProgress bytes.Buffer
	r.gate.objects[0].judgement.outcome = outcomePending
	newProgress(&asProgress).show(r.gate)
	var fromJSON report
	var fromJUnit junitReport
	for _, err := range []error{
		r.newReport(exit).write(&asJSON, formatJSON), json.Unmarshal(asJSON.Bytes(), &fromJSON),
		r.newReport(exit).write(&asJUnit, formatJUnit), xml.Unmarshal(asJUnit.Bytes(), &fromJUnit),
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
		if acts || !strings.Contains(text, markup) {
			t.Errorf("%s: got %q, want the markup as it was, and no command for a terminal or a runner", name, text)
		}
	}
}

func TestAWaitThatReadNothingIsNoGreenJUnitReport(t *testing.T) {
	var out bytes.Buffer
	r := &runner{started: epoch}
	if err := r.newReport(&cli.ExitError{Code: cli.ExitTimeout, Message: "the server is down"}).write(&out, formatJUnit); err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(out.String(), `errors="1"`) || !strings.Contains(out.String(), "the server is down") {
		t.Errorf("got %s, want one error with the cause", &out)
	}
}
