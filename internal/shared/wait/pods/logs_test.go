package pods

import (
	"bufio"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/syncstate/syncstate/internal/shared/wait/tree"
)

func TestLastLines(t *testing.T) {
	got := lastLines(strings.Repeat("early\n", 20)+"\tindented\r\n\n"+strings.Repeat("é", maxLogLineBytes), DefaultLogLines)
	want := append(slices.Repeat([]string{"early"}, DefaultLogLines-2), "    indented", strings.Repeat("é", maxLogLineBytes/2)+"...")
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
		child := &tree.Node{Name: "container app", Health: tree.Failing, Message: inertMessage(text.String()), Logs: lastLines(text.String(), 10)}
		for line := range strings.Lines(tree.Render(&tree.Node{Name: "pod/web", Health: tree.Failing, Children: []*tree.Node{child}}, tree.Style{Width: 80})) {
			line = strings.TrimSuffix(line, "\n")
			isCommand := strings.HasPrefix(strings.TrimSpace(line), "::") || strings.Contains(line, "##[")
			columns := utf8.RuneCountInString(strings.NewReplacer("日", "..", "本", "..", "語", "..").Replace(line))
			if columns > 80 || isCommand || strings.ContainsFunc(line, unicode.IsControl) || !utf8.ValidString(line) {
				t.Fatalf("%q gives the line %q, want inert text of at most 80 columns", text.String(), line)
			}
		}
	}
}

func TestAFollowedLogIsMasked(t *testing.T) {
	log := "password=hunter2\n-----BEGIN RSA PRIVATE KEY-----\nhunter2\n-----END RSA PRIVATE KEY-----\n" + strings.Repeat("x", 100) + "hunter2\n::error::done"
	var got []string
	emitLines(bufio.NewReaderSize(strings.NewReader(log), 64), func(lines []string) { got = append(got, lines...) })
	if len(got) != 4 || strings.Contains(strings.Join(got, "\n"), "hunter2") || got[3] != ": :error::done" {
		t.Errorf("got %q, want four lines with no secret and no command", got)
	}
}
