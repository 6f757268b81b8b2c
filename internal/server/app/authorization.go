package app

import (
	"context"

	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apiserver/pkg/authorization/authorizer"
	"k8s.io/apiserver/pkg/authorization/authorizerfactory"
	"k8s.io/apiserver/pkg/authorization/path"
	"k8s.io/apiserver/pkg/authorization/union"
	genericoptions "k8s.io/apiserver/pkg/server/options"
	authorizationclient "k8s.io/client-go/kubernetes/typed/authorization/v1"

	"github.com/syncstate/syncstate/internal/server/upstream"
)

// newAuthorizer is the stock delegating authorizer, without its client's cap of 200 reviews a second
// and with namespaceFirst.
func newAuthorizer(o *genericoptions.DelegatingAuthorizationOptions) (authorizer.Authorizer, error) {
	config, err := clusterConfig(o.RemoteKubeConfigFile)
	if err != nil {
		return nil, err
	}
	config, err = upstream.ExplainOwnAccess(config)
	if err != nil {
		return nil, err
	}
	config.Timeout = o.ClientTimeout
	client, err := authorizationclient.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	reviews, err := authorizerfactory.DelegatingAuthorizerConfig{
		SubjectAccessReviewClient: client, AllowCacheTTL: o.AllowCacheTTL, DenyCacheTTL: o.DenyCacheTTL,
		WebhookRetryBackoff: o.WebhookRetryBackoff,
	}.New()
	if err != nil {
		return nil, err
	}
	paths, err := path.NewAuthorizer(o.AlwaysAllowPaths)
	if err != nil {
		return nil, err
	}
	groups := authorizerfactory.NewPrivilegedGroups(o.AlwaysAllowGroups...)
	return union.New(
		union.NamedAuthorizer{AuthorizerName: "kubernetes.io/always-allow-groups", Authorizer: groups},
		union.NamedAuthorizer{AuthorizerName: "kubernetes.io/always-allow-paths", Authorizer: paths},
		union.NamedAuthorizer{AuthorizerName: "kubernetes.io/webhook", Authorizer: explained(namespaceFirst(reviews))},
	)
}

// explained keeps callers from taking the server's own failure to be authorized for theirs.
func explained(reviews authorizer.AuthorizerFunc) authorizer.AuthorizerFunc {
	return func(ctx context.Context, attributes authorizer.Attributes) (authorizer.Decision, string, error) {
		decision, reason, err := reviews(ctx, attributes)
		return decision, reason, upstream.ExplainReviewError(err)
	}
}

// namespaceFirst spares most requests a review of their own. Reviews are cached by name, so a
// controller that walks its objects would miss that cache every time. An allow for all names is
// enough behind the front proxy, which has asked by name and would have met any rule against one.
func namespaceFirst(reviews authorizer.UnconditionalAuthorizer) authorizer.AuthorizerFunc {
	return func(ctx context.Context, attributes authorizer.Attributes) (authorizer.Decision, string, error) {
		if _, proxied := attributes.GetUser().(proxiedUser); proxied && attributes.GetName() != "" {
			if decision, reason, err := reviews.Authorize(ctx, anyName{attributes}); err != nil || decision == authorizer.DecisionAllow {
				return decision, reason, err
			}
		}
		return reviews.Authorize(ctx, attributes)
	}
}

type anyName struct {
	authorizer.Attributes
}

func (anyName) GetName() string { return "" }

// GetFieldSelector drops the selector, which holds the name again in a watch of one object.
func (anyName) GetFieldSelector() (fields.Requirements, error) { return nil, nil }
