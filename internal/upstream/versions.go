package upstream

import (
	"context"
	"fmt"
	"strconv"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/syncstate/syncstate/internal/binding"
)

const (
	acceptMetadata = "application/vnd.kubernetes.protobuf;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1," +
		"application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"
	metadataPageSize = 5000
)

type versionVisitor = func(namespace, name, resourceVersion string)

// ListVersions visits the name and resourceVersion of each selected target in the most recent state,
// and returns the list's version. It fetches metadata alone, which is many times quicker.
func (c *Client) ListVersions(ctx context.Context, b *binding.Binding, namespace string, selector labels.Selector, visit versionVisitor) (uint64, error) {
	for next := ""; ; {
		page, err := c.metadataPage(ctx, b, namespace, selector, next, visit)
		if err != nil {
			return 0, err
		}
		if next = page.Continue; next == "" {
			return ParseVersion(b, page.ResourceVersion)
		}
	}
}

func (c *Client) metadataPage(ctx context.Context, b *binding.Binding, namespace string, selector labels.Selector, next string, visit versionVisitor) (*metav1.ListMeta, error) {
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	request := c.collection(b, namespace).SetHeader("Accept", acceptMetadata).Param("limit", strconv.Itoa(metadataPageSize))
	if !selector.Empty() {
		request.Param("labelSelector", selector.String())
	}
	if next != "" {
		request.Param("continue", next)
	}
	body, err := do(ctx, request, b, "list-metadata")
	if err != nil {
		return nil, readError(ctx, b, err)
	}
	page, err := scanMetadataList(body, visit)
	if err != nil {
		return nil, readError(ctx, b, fmt.Errorf("decoding a metadata list: %w", err))
	}
	return page, nil
}
