package text

import (
	"encoding/base64"
	"regexp"
	"strings"
)

var (
	// proseKey also occurs in sentences that hold no credential.
	proseKey = regexp.MustCompile(`(?i)^(?:secret|token|credentials?|signature|sig)$`)
	// referenceKey has the name of a Secret for its value.
	referenceKey = regexp.MustCompile(`(?i)(?:pull|existing|tls|external|sealed|push)[_-]?secret$`)
	// noValue stands where a credential would, and says something about it.
	noValue = regexp.MustCompile(`^(?:(?i:true|false|null|nil|none|yes|no|eof|empty|missing|required|invalid|expired|denied|` +
		`forbidden|unauthorized|timeout)|<\w+>|\$\{?[A-Z_]+|(?:/[a-z0-9._-]+)+|[|>]-?|)$`)
	word       = regexp.MustCompile(`^(?:[A-Za-z][A-Za-z'/_-]{0,30}|\d{1,3}|oauth2|x509)$`)
	reason     = regexp.MustCompile(`^(?:[A-Z][a-z]{2,})+$`)
	objectName = regexp.MustCompile(`^[a-z0-9]{1,15}(?:[./-][a-z0-9]{1,15})*$`)
	// A sentence goes on after a value if more text follows on its line, other than a flag or a comment.
	sentenceGoesOn = regexp.MustCompile(`^ [^\s#-]`)
	endsInWord     = regexp.MustCompile(`[A-Za-z] $`)
)

// isAuthorization tells "Bearer 3f9a…" from "bearer token expired" and "basic auth failed".
func isAuthorization(groups []string, _, after string) bool {
	scheme, credential := strings.ToLower(groups[0]), groups[1]
	switch {
	case strings.HasPrefix(scheme, "authorization"):
		return !word.MatchString(credential) || !sentenceGoesOn.MatchString(after)
	case scheme == "basic":
		decoded, err := base64.StdEncoding.DecodeString(credential)
		return err == nil && strings.Contains(string(decoded), ":") && Printable(string(decoded)) == string(decoded)
	default:
		return len(credential) >= 20 || len(credential) >= 8 && strings.ContainsAny(credential, "0123456789")
	}
}

// isSecretValue tells a key and its value from prose, in which the same words stand before a colon.
func isSecretValue(groups []string, before, after string) bool {
	key, separator := groups[0], groups[1]
	quote, content, _ := splitValue(groups[2])
	isName := strings.EqualFold(key, "secret") && objectName.MatchString(content)
	isDashed := strings.Index(key, "-") > 0
	switch {
	case referenceKey.MatchString(key), noValue.MatchString(content), isName && strings.Contains(content, "/"):
		return false
	case strings.Contains(separator, "="):
		return true
	case strings.ContainsAny(separator, `"'`):
		// A quote that closes more than the key is that of a name, as in `secret "db-password": not found`.
		return quote != "" || !sentenceGoesOn.MatchString(after)
	case separator == ":" && quote == "":
		// Go prints structs and maps like this, but images, ARNs and users have such colons too.
		return !strings.ContainsAny(key, ".-") && (before == "" || strings.ContainsAny(before[len(before)-1:], " {[,"))
	case !strings.Contains(separator, ":") && (!strings.HasPrefix(key, "--") || strings.HasPrefix(content, "-")):
		return false
	case strings.HasSuffix(before, "/"), strings.HasSuffix(before, ":"), isDashed && reason.MatchString(content):
		// The key is the name of a file or an object, as in "job/rotate-token: BackoffLimitExceeded".
		return false
	}
	inSentence := sentenceGoesOn.MatchString(after) || proseKey.MatchString(key) && endsInWord.MatchString(before[max(len(before)-2, 0):])
	return !inSentence || !isName && (quote != "" || !word.MatchString(content))
}
