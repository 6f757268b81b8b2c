package hardkinds

import (
	"crypto/md5"
	"crypto/sha3"
	"fmt"
	"strings"
)

// ExternalSecret is also a PushSecret. Its synced version is the generation, a "-" and a hash of the metadata.
type ExternalSecret struct {
	Metadata struct {
		Annotations map[string]string `json:"annotations"`
		Labels      map[string]string `json:"labels"`
	} `json:"metadata"`
	Status struct {
		SyncedResourceVersion string `json:"syncedResourceVersion"`
	} `json:"status"`
}

// HasNewMetadata reports whether the labels or annotations differ from those of the last sync. The hash is MD5 before
// release 0.16.2, and SHA3-224 since. One of another length shows no difference, or the object would never be synced.
func (s ExternalSecret) HasNewMetadata() bool {
	_, synced, _ := strings.Cut(s.Status.SyncedResourceVersion, "-")
	hashed := fmt.Appendf(nil, "{annotations:%v labels:%v}", s.Metadata.Annotations, s.Metadata.Labels)
	current := fmt.Sprintf("%x", sha3.Sum224(hashed))
	if len(synced) == 2*md5.Size {
		current = fmt.Sprintf("%x", md5.Sum(hashed))
	}
	return len(synced) == len(current) && synced != current
}
