package read

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/tidwall/gjson"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/json"

	"github.com/syncstate/syncstate/internal/shared/wait/compare"
)

// deployerLifetime is how long a deployer's no is believed. The commit that is waited for may change the deployer too.
const deployerLifetime = 5 * time.Second

// manifestCluster answers the questions of one comparison, from what the Reader remembers where it can.
type manifestCluster struct {
	*Stream
	manifest *unstructured.Unstructured
	// expires is when an answer that it has given must be asked for again, or zero.
	expires time.Time
}

type deployerRead struct {
	object []byte
	at     time.Time
}

func (c *manifestCluster) OpenAPI(ctx context.Context) ([]byte, error) {
	resource := c.resourceOf(c.manifest)
	return once(&c.reader.comparisons.openAPI, resource.GroupVersion(), func() ([]byte, error) {
		request := c.reader.raw.Get().AbsPath("/openapi/v3", rootOf(resource), resource.Group, resource.Version)
		return rawOf(ctx, request.SetHeader("Accept", runtime.ContentTypeJSON))
	})
}

func (c *manifestCluster) DryRun(ctx context.Context, body *unstructured.Unstructured, manager string) ([]byte, error) {
	body.SetNamespace(c.Namespace)
	body.SetManagedFields(nil)
	body.SetResourceVersion("")
	encoded, err := json.Marshal(body)
	if err != nil {
		return nil, err
	}
	return once(&c.reader.comparisons.dryRuns, manager+string(encoded), func() ([]byte, error) {
		options := &metav1.PatchOptions{DryRun: []string{metav1.DryRunAll}, FieldManager: manager, Force: new(true)}
		return rawOf(ctx, c.reader.patch(types.ApplyPatchType, c.resourceOf(c.manifest), c.Namespace, body.GetName(), options).Body(encoded))
	})
}

func (c *manifestCluster) AskDeployer(ctx context.Context, deployer compare.Deployer, question func([]byte) bool) (bool, error) {
	known, _ := c.reader.comparisons.deployers.Load(deployer)
	last, isKnown := known.(deployerRead)
	if !isKnown || !question(last.object) && time.Since(last.at) > deployerLifetime {
		object, err := unlessRefused(c.readDeployer(ctx, deployer))
		if err != nil {
			return false, err
		}
		last = deployerRead{object, time.Now()}
		c.reader.comparisons.deployers.Store(deployer, last)
	}
	answer := question(last.object)
	if !answer {
		c.expires = time.Now().Add(deployerLifetime)
	}
	return answer, nil
}

// readDeployer returns nil if it cannot tell which object is meant.
func (c *manifestCluster) readDeployer(ctx context.Context, deployer compare.Deployer) ([]byte, error) {
	served, err := c.reader.Kinds(ctx)
	if err != nil || served.Resource(deployer.Resource) == nil || deployer.Name == "" || deployer.Namespace == "" {
		return nil, err
	}
	kind := served.Resource(deployer.Resource)
	object, err := c.reader.Target(ctx, kind, deployer.Namespace, deployer.Name)
	if !deployer.MayBeElsewhere || !apierrors.IsNotFound(err) {
		return object, err
	}
	byName := fields.OneTermEqualSelector(metav1.ObjectNameField, deployer.Name).String()
	list, err := rawOf(ctx, c.reader.request(kind.GVR, "").Param("fieldSelector", byName).SetHeader("Accept", runtime.ContentTypeJSON))
	if items := gjson.GetBytes(list, "items").Array(); err == nil && len(items) == 1 {
		return []byte(items[0].Raw), nil
	}
	return nil, err
}

func (c *manifestCluster) Origin() compare.Origin {
	c.reader.mutex.Lock()
	defer c.reader.mutex.Unlock()
	for _, release := range c.reader.releases {
		switch {
		case !slices.Contains(release.Objects, c.manifest):
		case release.FollowsFailure:
			return compare.FromReleaseAfterFailure
		default:
			return compare.FromRelease
		}
	}
	return compare.FromUser
}

// once remembers an answer, and a refusal as nil.
func once[K comparable](known *sync.Map, key K, ask func() ([]byte, error)) ([]byte, error) {
	if data, isKnown := known.Load(key); isKnown {
		return data.([]byte), nil
	}
	data, err := unlessRefused(ask())
	if err == nil {
		known.Store(key, data)
	}
	return data, err
}

// unlessRefused turns an error that asking again would not mend into no data.
func unlessRefused(data []byte, err error) ([]byte, error) {
	if status, ok := errors.AsType[*apierrors.StatusError](err); ok && status.ErrStatus.Code < http.StatusTooManyRequests && !apierrors.IsUnauthorized(err) {
		return nil, nil
	}
	return data, err
}
