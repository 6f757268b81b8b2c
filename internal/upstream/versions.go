package upstream

import (
	"context"
	"fmt"
	"strconv"

	metainternalversionscheme "k8s.io/apimachinery/pkg/apis/meta/internalversion/scheme"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/syncstate/syncstate/internal/binding"
)

const (
	acceptMetadata = "application/vnd.kubernetes.protobuf;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1," +
		"application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"
	metadataPageSize = 5000
)

// ListVersions visits the name and resourceVersion of each selected target in the most recent state,
// and returns the list's version. It fetches metadata alone, which is many times quicker.
func (c *Client) ListVersions(ctx context.Context, b *binding.Binding, namespace string, selector labels.Selector, visit func(namespace, name, resourceVersion string)) (uint64, error) {
	for next := ""; ; {
		page, err := c.metadataPage(ctx, b, namespace, selector, next)
		if err != nil {
			return 0, err
		}
		for i := range page.Items {
			visit(page.Items[i].Namespace, page.Items[i].Name, page.Items[i].ResourceVersion)
		}
		if next = page.Continue; next == "" {
			return ParseVersion(b, page.ResourceVersion)
		}
	}
}

func (c *Client) metadataPage(ctx context.Context, b *binding.Binding, namespace string, selector labels.Selector, next string) (*metav1.PartialObjectMetadataList, error) {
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
	page := &metav1.PartialObjectMetadataList{}
	if err := runtime.DecodeInto(metainternalversionscheme.Codecs.UniversalDeserializer(), body, page); err != nil {
		return nil, readError(ctx, b, fmt.Errorf("decoding a metadata list: %w", err))
	}
	return page, nil
}
