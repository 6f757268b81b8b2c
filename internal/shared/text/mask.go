package text

import (
	"regexp"
	"slices"
	"strings"
)

const (
	masked = "***"
	// maxProseBytes is the longest value that may be taken for prose. That one is searched again, so this bounds the work.
	maxProseBytes = 512
)

// shape is one way in which credentials are written.
type shape struct {
	// hints are in lower case, and every match holds one of them. They spare ordinary text the pattern.
	hints []string
	// The last group of pattern is the credential.
	pattern *regexp.Regexp
	// isCredential, if set, has the last word. It gets the groups, and the text on either side of the match.
	isCredential func(groups []string, before, after string) bool
}

var shapes = []shape{{
	hints:   []string{"private key"},
	pattern: regexp.MustCompile(`(?s)(-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----.*?(?:-----END [A-Z ]+-----|\z))`),
}, {
	hints: []string{"eyj", "ghp_", "gho_", "ghu_", "ghs_", "ghr_", "_pat_", "glpat-", "xox", "akia", "asia", "aiza", "sk-", "k_live_", "hvs.", "ya29.", "npm_"},
	pattern: regexp.MustCompile(`\b(eyJ[\w-]{8,}\.[\w-]{8,}[\w.-]*|(?:gh[pousr]|npm|[sr]k_live)_[A-Za-z0-9]{20,}|A[KS]IA[A-Z0-9]{16}\b|` +
		`(?:github_pat_|dckr_pat_|glpat-|xox[abeprs]-|AIza|hvs\.|ya29\.)[\w.-]{20,}|sk-[\w-]*[A-Za-z0-9]{20}[\w-]*)`),
}, {
	// A password may hold a slash, unless it could be a port with a path.
	hints:        []string{"@"},
	pattern:      regexp.MustCompile(`://[^\s:/\["]*:([^\s/"]+|\d*[^\s\d/"][^\s@"]*)@`),
	isCredential: func(_ []string, _, after string) bool { return !strings.HasPrefix(after, "sha256:") },
}, {
	hints:   []string{"@tcp(", "@unix("},
	pattern: regexp.MustCompile(`\w:([^\s/"][^\s"]*)@(?:tcp|unix)\(`),
}, {
	hints:        []string{"bearer", "basic", "authorization"},
	pattern:      regexp.MustCompile(`(?i)(authorization[\\"']*[:=][ \\"'\[]*(?:bearer|basic|token)|\bbearer|\bbasic) +([\w.~+/-]+=*)`),
	isCredential: isAuthorization,
}, {
	hints: []string{"pass", "pwd", "secret", "token", "key", "credential", "sig"},
	pattern: regexp.MustCompile(`(?i)([\w.-]*(?:pass(?:word|wd|phrase)|[_.-]pass|pwd|secret|token|credentials?|signature|\bsig|` +
		`(?:api|access|account|private|secret|license|encryption)[_.-]?key(?:-data)?))` + separator + value),
	isCredential: isSecretValue,
}}

const (
	// separator also covers an entry of a container's env in JSON, and JSON within a quoted string.
	separator = `(\\?", ?\\?"value\\?": ?|(?:\\?["'])? ?[:=] *| +)`
	value     = `(\\"(?:[^"\\\n]|\\[^"])*\\"|"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'?|[^\s"'=\[{(][^\s"&]*)`
)

// Mask hides the usual shapes of credentials. It leaves alone what only speaks of one, such as `secret "tls" not found`.
// Text must be masked before it is cut, since half a credential has no shape.
func Mask(s string) string {
	lower := strings.ToLower(s)
	for i := range shapes {
		if slices.ContainsFunc(shapes[i].hints, func(hint string) bool { return strings.Contains(lower, hint) }) {
			s = shapes[i].mask(s)
		}
	}
	return s
}

func (h *shape) mask(s string) string {
	var out strings.Builder
	copied := 0
	for from := 0; ; {
		match := h.pattern.FindStringSubmatchIndex(s[from:])
		if match == nil {
			return out.String() + s[copied:]
		}
		var groups []string
		for bounds := range slices.Chunk(match[2:], 2) {
			groups = append(groups, s[from+bounds[0]:from+bounds[1]])
		}
		start, end := from+match[len(match)-2], from+match[len(match)-1]
		if h.isCredential != nil && end-start <= maxProseBytes && !h.isCredential(groups, s[:from+match[0]], s[from+match[1]:]) {
			// What was taken for a value can be the next key, as in "secret password=x".
			from = start
			continue
		}
		opening, _, closing := splitValue(s[start:end])
		out.WriteString(s[copied:start] + opening + masked + closing)
		copied, from = end, end
	}
}

// splitValue takes the quotes off a value, or the punctuation that follows it.
func splitValue(written string) (opening, content, closing string) {
	for _, quote := range []string{`\"`, `"`, `'`} {
		if rest, quoted := strings.CutPrefix(written, quote); quoted {
			content = strings.TrimSuffix(rest, quote)
			return quote, content, rest[len(content):]
		}
	}
	content = strings.TrimRight(written, `.,;:)]}'\`)
	return "", content, written[len(content):]
}
