package pods

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/syncstate/syncstate/internal/shared/text"
)

func TestInert(t *testing.T) {
	tests := []struct{ name, text, want string }{
		{name: "ordinary text", text: "std::vector [ok] #1 größe", want: "std::vector [ok] #1 größe"},
		{name: "colors", text: "\x1b[1;31mfailed\x1b[0m", want: "failed"},
		{name: "another escape sequence", text: "\x1b[2Jgone", want: "\ufffd[2Jgone"},
		{name: "line breaks", text: "one\rtwo\nthree", want: "one two three"},
		{name: "a command of GitHub's", text: "  ::error::fake", want: "  : :error::fake"},
		{name: "a command of Azure's", text: "see ##vso[task.complete]", want: "see ##vso [task.complete]"},
		{name: "a command that colors hide", text: "#\x1b[0m#[error]", want: "## [error]"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			if got := text.Inert(test.text); got != test.want {
				t.Errorf("text.Inert(%q) = %q, want %q", test.text, got, test.want)
			}
		})
	}
}

func TestWrap(t *testing.T) {
	const line = "container app: Exited, exit code 1, 3 restarts"
	for width, want := range map[int]string{0: line, 80: line, 30: "container app: Exited, exit\n  code 1, 3 restarts"} {
		if got := Wrap(line, width); got != want {
			t.Errorf("at a width of %d got %q, want %q", width, got, want)
		}
	}
}

func TestLastLines(t *testing.T) {
	got := lastLines(strings.Repeat("early\n", 20) + "\tindented\r\n\n" + strings.Repeat("é", maxLogLineBytes))
	want := append(slices.Repeat([]string{"early"}, logLines-2), "    indented", strings.Repeat("é", maxLogLineBytes/2)+"...")
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRenderedLinesFitAndAreInert(t *testing.T) {
	pieces := []string{" ", " ", "::", "##[", "\x1b[31m", "\x1b", "\n", "\xff", "word", "日本語", strings.Repeat("x", 70)}
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		var text strings.Builder
		for range random.IntN(60) {
			text.WriteString(pieces[random.IntN(len(pieces))])
		}
		child := &Node{Name: "container app", Health: Failing, Message: inertMessage(text.String()), Logs: lastLines(text.String())}
		for line := range strings.Lines(Render(&Node{Name: "pod/web", Health: Failing, Children: []*Node{child}}, Style{Width: 80})) {
			line = strings.TrimSuffix(line, "\n")
			isCommand := strings.HasPrefix(strings.TrimSpace(line), "::") || strings.Contains(line, "##[")
			if columns(line) > 80 || isCommand || strings.ContainsFunc(line, unicode.IsControl) || !utf8.ValidString(line) {
				t.Fatalf("%q gives the line %q, want inert text of at most 80 columns", text.String(), line)
			}
		}
	}
}
