package binding

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"
	"k8s.io/kube-openapi/pkg/handler3"
	"k8s.io/kube-openapi/pkg/validation/spec"
)

// schemaTimeout keeps one slow aggregated API from holding up every other binding.
const schemaTimeout = 5 * time.Second

// Schemas follows the cluster's OpenAPI v3 documents. It is not safe for concurrent use.
type Schemas struct {
	client    rest.Interface
	documents map[schema.GroupVersion]*schemaDocument
}

type schemaDocument struct {
	// url holds a hash of the document, so it changes when the document does.
	url        string
	components map[string]*spec.Schema
	kinds      map[schema.GroupVersionKind]*spec.Schema
}

// NewSchemas returns an empty Schemas that reads through a discovery client's REST client.
func NewSchemas(client rest.Interface) *Schemas {
	return &Schemas{client: client}
}

// Refresh fetches those of the wanted documents that have changed, and forgets all others. A document
// that cannot be fetched now stays as it was.
func (s *Schemas) Refresh(ctx context.Context, wanted []schema.GroupVersion) error {
	known := s.documents
	s.documents = map[schema.GroupVersion]*schemaDocument{}
	for _, gv := range wanted {
		s.documents[gv] = known[gv]
	}
	if len(wanted) == 0 {
		return nil
	}
	var index handler3.OpenAPIV3Discovery
	if err := s.fetch(ctx, "/openapi/v3", &index); err != nil {
		return err
	}

	changed := map[schema.GroupVersion]string{}
	for gv, document := range s.documents {
		key := "apis/" + gv.String()
		if gv.Group == "" {
			key = "api/" + gv.Version
		}
		if location := index.Paths[key].ServerRelativeURL; location != "" && (document == nil || document.url != location) {
			changed[gv] = location
		}
	}
	var group errgroup.Group
	group.SetLimit(8)
	var mutex sync.Mutex
	for gv, location := range changed {
		group.Go(func() error {
			document, err := s.fetchDocument(ctx, location)
			if err == nil {
				mutex.Lock()
				defer mutex.Unlock()
				s.documents[gv] = document
			}
			return err
		})
	}
	return group.Wait()
}

func (s *Schemas) fetchDocument(ctx context.Context, location string) (*schemaDocument, error) {
	var body struct {
		Components struct {
			Schemas map[string]*spec.Schema `json:"schemas"`
		} `json:"components"`
	}
	if err := s.fetch(ctx, location, &body); err != nil {
		return nil, err
	}
	document := &schemaDocument{url: location, components: body.Components.Schemas, kinds: map[schema.GroupVersionKind]*spec.Schema{}}
	for _, component := range document.components {
		var kinds []metav1.GroupVersionKind
		if component == nil || component.Extensions.GetObject("x-kubernetes-group-version-kind", &kinds) != nil {
			continue
		}
		for _, gvk := range kinds {
			document.kinds[schema.GroupVersionKind(gvk)] = component
		}
	}
	return document, nil
}

func (s *Schemas) fetch(ctx context.Context, location string, into any) error {
	ctx, cancel := context.WithTimeout(ctx, schemaTimeout)
	defer cancel()
	parsed, err := url.Parse(location)
	if err != nil {
		return err
	}
	request := s.client.Get().AbsPath(parsed.Path).SetHeader("Accept", "application/json")
	if hash := parsed.Query().Get("hash"); hash != "" {
		request.Param("hash", hash)
	}
	data, err := request.Do(ctx).Raw()
	if err == nil {
		err = json.Unmarshal(data, into)
	}
	if err != nil {
		return fmt.Errorf("reading %s: %w", parsed.Path, err)
	}
	return nil
}

// Kind returns the schema of a kind whose group and version were refreshed.
func (s *Schemas) Kind(gvk schema.GroupVersionKind) (Schema, error) {
	document := s.documents[gvk.GroupVersion()]
	if document == nil || document.kinds[gvk] == nil {
		return Schema{}, errors.New("the cluster publishes no OpenAPI v3 schema for it")
	}
	return Schema{components: document.components}.at(document.kinds[gvk]), nil
}
