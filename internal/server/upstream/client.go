// Package upstream reads and writes targets through kube-apiserver. Only projections and rebuilt
// errors leave it: an upstream error can quote the whole target.
package upstream

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/internal/server/metrics"
	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/projection"
)

const (
	// fieldManager owns every field that the server writes, whoever the caller was.
	fieldManager = "syncstate"
	// readTimeout bounds a read that a caller is waiting for.
	readTimeout = 10 * time.Second
)

// Client reaches the targets of any binding.
type Client struct {
	rest rest.Interface
}

// New returns a Client that acts as the config's user.
func New(config *rest.Config) (*Client, error) {
	config, err := ExplainOwnAccess(metadata.ConfigFor(config))
	if err != nil {
		return nil, err
	}
	// Warnings can quote the target as errors can.
	config.WarningHandlerWithContext = rest.NoWarnings{}
	client, err := rest.UnversionedRESTClientFor(config)
	if err != nil {
		return nil, err
	}
	return &Client{rest: client}, nil
}

// at aims a request at a binding's targets. It is not retried: a 429 is for the caller to honour.
func at(request *rest.Request, b *binding.Binding, namespace string) *rest.Request {
	root := "/apis/"
	if b.GVR.Group == "" {
		root = "/api/"
	}
	return request.AbsPath(root+b.APIVersion).NamespaceIfScoped(namespace, namespace != "").Resource(b.GVR.Resource).
		SetHeader("Accept", runtime.ContentTypeJSON).MaxRetries(0)
}

// collection asks for those of a binding's targets that are in a namespace, or in any that it covers, and that
// match further label requirements. kube-apiserver turns a relabelled target into an ADDED or a DELETED event.
func (c *Client) collection(b *binding.Binding, namespace string, matching labels.Requirements, terms ...fields.Selector) *rest.Request {
	if namespace == "" {
		namespace, terms = b.Namespace, append(terms, outside(b.Except)...)
	}
	request := at(c.rest.Get(), b, namespace)
	if len(terms) > 0 {
		request.Param("fieldSelector", fields.AndSelectors(terms...).String())
	}
	if selector := labels.NewSelector().Add(b.Labels...).Add(matching...); !selector.Empty() {
		request.Param("labelSelector", selector.String())
	}
	return request
}

func outside(namespaces []string) []fields.Selector {
	var terms []fields.Selector
	for _, namespace := range namespaces {
		terms = append(terms, fields.OneTermNotEqualSelector("metadata.namespace", namespace))
	}
	return terms
}

func do(ctx context.Context, request *rest.Request, b *binding.Binding, verb string) ([]byte, error) {
	start := time.Now()
	result := request.Do(ctx)
	// Error decodes the Status in the body, which Raw's error does not.
	err := result.Error()
	observe(ctx, b, verb, start, err)
	body, _ := result.Raw()
	return body, err
}

func observe(ctx context.Context, b *binding.Binding, verb string, start time.Time, err error) {
	metrics.UpstreamDuration.WithLabelValues(verb).Observe(time.Since(start).Seconds())
	if err != nil && !errors.Is(ctx.Err(), context.Canceled) {
		metrics.UpstreamErrors.WithLabelValues(b.Resource, verb, strconv.Itoa(int(statusOf(err).Code))).Inc()
	}
}

// Get makes a consistent read of a target.
func (c *Client) Get(ctx context.Context, b *binding.Binding, namespace, name string) (*projection.Record, error) {
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	body, err := do(ctx, at(c.rest.Get(), b, namespace).Name(name), b, "get")
	if err != nil {
		return nil, readError(ctx, b, err)
	}
	record, err := project(b, body)
	if err == nil && !b.Selects(record.Labels) {
		return nil, ErrNotSelected
	}
	return record, err
}

// Patch is a change to one target.
type Patch struct {
	Binding         *binding.Binding
	Namespace, Name string
	Change          *projection.Change
	DryRun          bool
}

// PatchStatus applies a change to the target's /status, and returns the target as it then is.
func (c *Client) PatchStatus(ctx context.Context, patch Patch) (*projection.Record, error) {
	b := patch.Binding
	operations, err := patch.Change.JSONPatch()
	if err != nil {
		return nil, apierrors.NewInternalError(err)
	}
	request := at(c.rest.Patch(types.JSONPatchType), b, patch.Namespace).Name(patch.Name).SubResource("status").Body(operations).
		Param("fieldManager", fieldManager).
		// Without this, a field that the schema lacks is pruned and the answer is still 200.
		Param("fieldValidation", metav1.FieldValidationStrict)
	if patch.DryRun {
		request.Param("dryRun", metav1.DryRunAll)
	}
	body, err := do(ctx, request, b, "patch")
	if err != nil {
		return nil, writeError(ctx, b, patch.Change, err)
	}
	return project(b, body)
}

func project(b *binding.Binding, body []byte) (*projection.Record, error) {
	record, err := b.Project(body)
	if err != nil {
		return nil, apierrors.NewServiceUnavailable(fmt.Sprintf("%s cannot be read: the answer is %v", b.Resource, err))
	}
	return record, nil
}
