// Package revision says whether what an object has synced counts for the revision that is waited for. A later commit counts for
// an earlier one, which only a clone of the repository can tell.
package revision

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// commitPattern is a commit or a prefix of one. Only what matches it is ever passed from a cluster to git.
	commitPattern  = regexp.MustCompile(`^[0-9a-f]{7,64}$`)
	digestPattern  = regexp.MustCompile(`^(sha256|sha384|sha512|blake3):[0-9a-f]{7,128}$`)
	versionPattern = regexp.MustCompile(`^v?[0-9]+(\.[0-9]+)+([-+][0-9A-Za-z.+-]+)?$`)
)

// Part is the revision of one source. Each field may be empty.
type Part struct {
	Commit, Digest, Version string
	// Text is all of it.
	Text string
}

// Parse takes the revisions of a view, such as "main@sha1:9f2c…", "1.2.0+9f2c1a7be031" or "1.2.0@sha256:…", joined by ",".
func Parse(revisions string) []Part {
	var parts []Part
	for text := range strings.FieldsFuncSeq(revisions, func(r rune) bool { return r == ',' }) {
		part := Part{Text: strings.TrimSpace(text)}
		name, id := "", part.Text
		if at := strings.LastIndexAny(id, "@/"); at >= 0 {
			name, id = id[:at], id[at+1:]
		}
		switch commit := strings.TrimPrefix(id, "sha1:"); {
		case commitPattern.MatchString(commit):
			part.Commit = commit
		case digestPattern.MatchString(id):
			part.Digest = id
		case name == "":
			name = id
		}
		if versionPattern.MatchString(name) {
			part.Version = strings.TrimPrefix(name, "v")
			// Flux puts the commit of a chart that it builds into the version.
			if _, build, _ := strings.Cut(name, "+"); part.Commit == "" && commitPattern.MatchString(strings.Split(build, ".")[0]) {
				part.Commit = strings.Split(build, ".")[0]
			}
		}
		parts = append(parts, part)
	}
	return parts
}

// IsExact reports whether it names content, and not a branch that may move.
func (p Part) IsExact() bool { return p.Commit+p.Digest+p.Version != "" }

// Is goes by the most exact name that both have.
func (p Part) Is(other Part) bool {
	eitherStarts := func(a, b string) bool { return strings.HasPrefix(a, b) || strings.HasPrefix(b, a) }
	switch {
	case p.Digest != "" && other.Digest != "":
		return eitherStarts(p.Digest, other.Digest)
	case p.Commit != "" && other.Commit != "":
		return eitherStarts(p.Commit, other.Commit)
	case p.Version != "" && other.Version != "":
		return p.Version == other.Version || strings.HasPrefix(p.Version, other.Version+"+") || strings.HasPrefix(other.Version, p.Version+"+")
	}
	return p.Text == other.Text
}

// HasTaken reports whether an object's revisions include one of its source.
func HasTaken(own []Part, offered Part) bool {
	// A digest tells apart what was pushed twice under one version.
	if offered.Digest != "" && slices.ContainsFunc(own, func(p Part) bool { return p.Digest != "" }) {
		own = slices.DeleteFunc(slices.Clone(own), func(p Part) bool { return p.Digest == "" })
	}
	return slices.ContainsFunc(own, offered.Is)
}
