package printer

import (
	"io"
	"os"

	"golang.org/x/term"

	"github.com/syncstate/syncstate/internal/shared/text"
)

// ANSI colours.
const (
	red    = "31"
	green  = "32"
	yellow = "33"
)

// TerminalSize is zero if w is no terminal that can move its cursor.
func TerminalSize(w io.Writer) (width, height int) {
	file, ok := w.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) || os.Getenv("TERM") == "dumb" {
		return 0, 0
	}
	if width, height, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
		return width, height
	}
	return 80, 24
}

// UsesColour reports whether w is a terminal, and NO_COLOR is not set.
func UsesColour(w io.Writer) bool {
	width, _ := TerminalSize(w)
	return width > 0 && os.Getenv("NO_COLOR") == ""
}

// Paint wraps s in an ANSI colour.
func Paint(colour, s string) string { return "\x1b[" + colour + "m" + s + "\x1b[0m" }

// guardTerminal keeps control characters from a terminal, for formats such as jsonpath that print a
// detail as it is. Files and pipes get the exact text.
func guardTerminal(w io.Writer, data []byte) []byte {
	if file, ok := w.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		return data
	}
	return []byte(text.PrintableLines(string(data)))
}
