package upstream

import (
	"context"
	"io"
	"strconv"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/syncstate/syncstate/internal/shared/binding"
)

const (
	acceptMetadata = "application/vnd.kubernetes.protobuf;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1," +
		"application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"
	// timeoutPerTarget extends readTimeout for a list, which is silent until all of it has been prepared.
	// It is some twenty times what a list takes, since a timeout leaves the caller without the kind.
	timeoutPerTarget = time.Millisecond
)

type versionVisitor = func(namespace, name, resourceVersion string)

// Scope selects among a binding's targets.
type Scope struct {
	// Namespace is empty for all namespaces but those in Except.
	Namespace string
	Except    sets.Set[string]
	Labels    labels.Selector
}

// ListVersions visits the name and resourceVersion of each selected target in a consistent list,
// and returns the list's version. expected is about how many targets there are.
//
// It fetches metadata alone, which is many times quicker, and in one piece. kube-apiserver serves a later
// page from its cache only while it has a snapshot for it, which a quiet kind loses when etcd is compacted.
// It then reads and decodes every object on that page, which takes longer than a full list.
func (c *Client) ListVersions(ctx context.Context, b *binding.Binding, scope Scope, expected int, visit versionVisitor) (uint64, error) {
	ctx, cancel := context.WithTimeout(ctx, readTimeout+time.Duration(expected)*timeoutPerTarget)
	defer cancel()
	matching, _ := scope.Labels.Requirements()
	request := c.collection(b, scope.Namespace, matching, outside(sets.List(scope.Except))...).SetHeader("Accept", acceptMetadata)
	var resourceVersion string
	start := time.Now()
	err := readBody(ctx, request, func(body io.Reader) (err error) {
		resourceVersion, err = scanMetadataList(body, visit)
		return err
	})
	observe(ctx, b, "list-metadata", start, err)
	if err != nil {
		return 0, collectionError(ctx, b, err)
	}
	return ParseVersion(b, resourceVersion)
}

// CurrentVersion returns the resourceVersion that a consistent list of the kind would have.
func (c *Client) CurrentVersion(ctx context.Context, b *binding.Binding) (uint64, error) {
	namespace := b.Namespace
	if b.Namespaced && namespace == "" {
		// One name in one namespace is a lookup upstream, not a scan. Neither has to exist.
		namespace = metav1.NamespaceDefault
	}
	_, version, err := c.ListByName(ctx, b, namespace, "-")
	return version, err
}

// ParseVersion orders the resourceVersions of one kind. Kubernetes promises that they are increasing
// decimal integers; an aggregated API that breaks that promise cannot be cached.
func ParseVersion(b *binding.Binding, resourceVersion string) (uint64, error) {
	version, err := strconv.ParseUint(resourceVersion, 10, 64)
	if err != nil {
		return 0, apierrors.NewServiceUnavailable(b.Resource + " cannot be listed: its resourceVersions are not decimal integers")
	}
	return version, nil
}
