package text

import "regexp"

var longHash = regexp.MustCompile(`\b([0-9a-f]{7})[0-9a-f]{33}([0-9a-f]{24})?\b`)

// ShortRevision abbreviates the commits and digests in a revision, as git does.
func ShortRevision(revision string) string { return longHash.ReplaceAllString(revision, "$1") }
