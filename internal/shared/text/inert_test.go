package text

import "testing"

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
			if got := Inert(test.text); got != test.want {
				t.Errorf("Inert(%q) = %q, want %q", test.text, got, test.want)
			}
		})
	}
}
