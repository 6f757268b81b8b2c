package binding

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	schemaresolver "k8s.io/apiserver/pkg/cel/openapi/resolver"
	"k8s.io/client-go/openapi"
	"k8s.io/client-go/rest"
	"k8s.io/kube-openapi/pkg/validation/spec"
)

const maxParallelFetches = 8

// Schemas holds the schemas of kinds. One that the cluster does not publish has no entry.
type Schemas map[schema.GroupVersionKind]Schema

// SchemaClient follows the OpenAPI v3 schemas of some kinds. It is not safe for concurrent use.
type SchemaClient struct {
	client  openapi.ClientWithContext
	timeout time.Duration
	kinds   map[schema.GroupVersionKind]*cachedSchema
}

type cachedSchema struct {
	// url is that of the document last read. It holds a hash, so it changes when the document does.
	url string
	// node is nil if that document lacks the kind.
	node *spec.Schema
}

// NewSchemaClient returns a client that reads through a discovery client's REST client. The timeout is for each request.
func NewSchemaClient(client rest.Interface, timeout time.Duration) *SchemaClient {
	return &SchemaClient{client: openapi.NewClientWithContext(client), timeout: timeout}
}

// Get returns the schemas of the kinds, and forgets all others. It fetches only documents that have changed. Beside an
// error it still returns what it could fetch, and what it knew of the rest.
func (c *SchemaClient) Get(ctx context.Context, kinds []schema.GroupVersionKind) (Schemas, error) {
	known := c.kinds
	c.kinds = make(map[schema.GroupVersionKind]*cachedSchema, len(kinds))
	for _, gvk := range kinds {
		c.kinds[gvk] = known[gvk]
		if known[gvk] == nil {
			c.kinds[gvk] = &cachedSchema{}
		}
	}
	err := c.refresh(ctx)
	schemas := make(Schemas, len(kinds))
	for gvk, cached := range c.kinds {
		if cached.node != nil {
			schemas[gvk] = NewSchema(cached.node)
		}
	}
	return schemas, err
}

func (c *SchemaClient) refresh(ctx context.Context) error {
	if len(c.kinds) == 0 {
		return nil
	}
	indexCtx, cancel := context.WithTimeout(ctx, c.timeout)
	defer cancel()
	documents, err := c.client.PathsWithContext(indexCtx)
	if err != nil {
		return fmt.Errorf("reading /openapi/v3: %w", err)
	}
	outdated := map[string][]schema.GroupVersionKind{}
	for gvk, cached := range c.kinds {
		key := "apis/" + gvk.GroupVersion().String()
		if gvk.Group == "" {
			key = "api/" + gvk.Version
		}
		if documents[key] != nil && documents[key].ServerRelativeURL() != cached.url {
			outdated[key] = append(outdated[key], gvk)
		}
	}
	var fetches errgroup.Group
	fetches.SetLimit(maxParallelFetches)
	for key, kinds := range outdated {
		fetches.Go(func() error {
			if err := c.fetch(ctx, documents[key], kinds); err != nil {
				return fmt.Errorf("reading /openapi/v3/%s: %w", key, err)
			}
			return nil
		})
	}
	return fetches.Wait()
}

// fetch changes only the entries of its own kinds, so fetches of different documents can run together.
func (c *SchemaClient) fetch(ctx context.Context, document openapi.GroupVersionWithContext, kinds []schema.GroupVersionKind) error {
	ctx, cancel := context.WithTimeout(ctx, c.timeout)
	defer cancel()
	data, err := document.SchemaWithContext(ctx, runtime.ContentTypeJSON)
	if err != nil {
		return err
	}
	nodes, err := extractSchemas(data, kinds)
	if err != nil {
		return err
	}
	for _, gvk := range kinds {
		*c.kinds[gvk] = cachedSchema{url: document.ServerRelativeURL(), node: nodes[gvk]}
	}
	return nil
}

// extractSchemas decodes no more of an OpenAPI document than the kinds refer to. A group can have hundreds of others.
func extractSchemas(data []byte, kinds []schema.GroupVersionKind) (map[schema.GroupVersionKind]*spec.Schema, error) {
	var document struct {
		Components struct {
			Schemas map[string]json.RawMessage `json:"schemas"`
		} `json:"components"`
	}
	if err := json.Unmarshal(data, &document); err != nil {
		return nil, err
	}
	components, decoded := document.Components.Schemas, map[string]*spec.Schema{}
	schemaOf := func(ref string) (*spec.Schema, bool) {
		name := path.Base(ref)
		if decoded[name] == nil {
			decoded[name] = &spec.Schema{}
			if err := json.Unmarshal(components[name], decoded[name]); err != nil {
				// One broken reference says nothing against the fields that a binding uses.
				decoded[name] = anything.node
			}
		}
		return decoded[name], true
	}

	nodes := map[schema.GroupVersionKind]*spec.Schema{}
	for _, name := range slices.Sorted(maps.Keys(components)) {
		var component struct {
			Kinds []metav1.GroupVersionKind `json:"x-kubernetes-group-version-kind"`
		}
		if json.Unmarshal(components[name], &component) != nil {
			continue
		}
		for _, gvk := range component.Kinds {
			if !slices.Contains(kinds, schema.GroupVersionKind(gvk)) {
				continue
			}
			node, err := schemaresolver.PopulateRefs(schemaOf, "#/components/schemas/"+name)
			if err != nil {
				return nil, err
			}
			nodes[schema.GroupVersionKind(gvk)] = node
		}
	}
	return nodes, nil
}
