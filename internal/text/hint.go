package text

import (
	"fmt"
	"strings"
)

// SyntaxHint says what to look at in YAML that does not parse. The parser's own message does not name
// characters that cannot be seen. It never quotes the text, which may hold credentials.
func SyntaxHint(data []byte) string {
	number := 0
	for line := range strings.Lines(string(data)) {
		number++
		switch {
		case strings.HasPrefix(line, "```"):
			return fmt.Sprintf("remove the Markdown fence in line %d", number)
		case strings.HasPrefix(strings.TrimLeft(line, " "), "\t"):
			return fmt.Sprintf("indent line %d with spaces, not tabs", number)
		case strings.Contains(line, "\u00a0"):
			return fmt.Sprintf("replace the no-break space in line %d with a plain one", number)
		}
	}
	return "check the indentation and the quotes there"
}
