package text

import "testing"

func TestText(t *testing.T) {
	for _, test := range []struct{ got, want string }{
		{Truncate("aéb", 2), "a"},
		{Truncate("aéb", 3), "aé"},
		{Truncate("é", 1), ""},
		{Printable("a\x1b[2J\u009b\u202eb\tc\r\n\xff"), "a\ufffd[2J\ufffd\ufffdb c  \ufffd"},
		{PrintableLines("a\x1b\u202e\tb\r\n"), "a\ufffd\ufffd\tb\ufffd\n"},
		{FirstLine("\n one\r\ntwo", 10), "one..."},
		{FirstLine("one\n", 10), "one"},
		{FirstLine("\x1b[31m##[error]no", 20), "## [error]no"},
		{FirstLine("::error::no\nmore", 20), ": :error::no..."},
		{FirstLine("abcdef", 3), "abc..."},
		{Nearest("Fase", []string{"detail", "phase"}), "phase"},
		{Nearest("phase", nil), ""},
	} {
		if test.got != test.want {
			t.Errorf("got %q, want %q", test.got, test.want)
		}
	}
}
