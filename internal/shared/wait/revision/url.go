package revision

import (
	"regexp"
	"strings"
)

var (
	// urlPattern takes scheme://user@host:port/path and user@host:path.
	urlPattern = regexp.MustCompile(`^(?:[a-z+]+://(?:[^/]*@)?([^/]*?)(?::\d+)?/|(?:[^/]*@)?([^/:]+):)(.*)$`)
	// Some hosts spell a repository otherwise for ssh than for https: GitHub and GitLab on port 443, Azure and Bitbucket Server.
	hostSpellings = strings.NewReplacer("altssh.", "", "ssh.", "", "www.", "", "/v3/", "/", "/_git/", "/", "/scm/", "/")
)

// identityOf gives the same text for the URLs of one repository.
func identityOf(url string) string {
	url = strings.ToLower(strings.TrimSpace(url))
	if parts := urlPattern.FindStringSubmatch(url); parts != nil {
		url = parts[1] + parts[2] + "/" + strings.TrimPrefix(parts[3], "/")
	}
	return hostSpellings.Replace(strings.TrimSuffix(strings.TrimSuffix(url, "/"), ".git"))
}
