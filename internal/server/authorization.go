package server

import (
	"context"
	"net/http"

	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apiserver/pkg/authentication/authenticator"
	"k8s.io/apiserver/pkg/authentication/group"
	"k8s.io/apiserver/pkg/authentication/request/headerrequest"
	"k8s.io/apiserver/pkg/authentication/user"
	"k8s.io/apiserver/pkg/authorization/authorizer"
	"k8s.io/apiserver/pkg/authorization/authorizerfactory"
	"k8s.io/apiserver/pkg/authorization/path"
	"k8s.io/apiserver/pkg/authorization/union"
	genericserver "k8s.io/apiserver/pkg/server"
	"k8s.io/apiserver/pkg/server/options"
	authorizationclient "k8s.io/client-go/kubernetes/typed/authorization/v1"
)

// proxiedUser is a caller whom the front proxy authenticated, and so has already authorized for this
// very request. Impersonation replaces the user, and with it this mark.
type proxiedUser struct {
	user.Info
}

// markFrontProxy makes the authenticator return a proxiedUser for the front proxy's requests.
func markFrontProxy(info *genericserver.AuthenticationInfo) {
	c := info.RequestHeaderConfig
	if c == nil {
		return
	}
	frontProxy := group.NewAuthenticatedGroupAdder(headerrequest.NewDynamicVerifyOptionsSecure(
		c.CAContentProvider.VerifyOptions, c.AllowedClientNames, c.UsernameHeaders, c.UIDHeaders, c.GroupHeaders, c.ExtraHeaderPrefixes))
	stock := info.Authenticator
	info.Authenticator = authenticator.RequestFunc(func(req *http.Request) (*authenticator.Response, bool, error) {
		response, ok, err := frontProxy.AuthenticateRequest(req)
		if err != nil || !ok {
			return stock.AuthenticateRequest(req)
		}
		return &authenticator.Response{Audiences: response.Audiences, User: proxiedUser{response.User}}, true, nil
	})
}

// newAuthorizer is the stock delegating authorizer, without its client's cap of 200 reviews a second
// and with namespaceFirst.
func newAuthorizer(o *options.DelegatingAuthorizationOptions) (authorizer.Authorizer, error) {
	config, err := clusterConfig(o.RemoteKubeConfigFile)
	if err != nil {
		return nil, err
	}
	config.Timeout = o.ClientTimeout
	client, err := authorizationclient.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	reviews, err := authorizerfactory.DelegatingAuthorizerConfig{
		SubjectAccessReviewClient: client, AllowCacheTTL: o.AllowCacheTTL, DenyCacheTTL: o.DenyCacheTTL, WebhookRetryBackoff: o.WebhookRetryBackoff,
	}.New()
	if err != nil {
		return nil, err
	}
	paths, err := path.NewAuthorizer(o.AlwaysAllowPaths)
	if err != nil {
		return nil, err
	}
	return union.New(
		union.NamedAuthorizer{AuthorizerName: "kubernetes.io/always-allow-groups", Authorizer: authorizerfactory.NewPrivilegedGroups(o.AlwaysAllowGroups...)},
		union.NamedAuthorizer{AuthorizerName: "kubernetes.io/always-allow-paths", Authorizer: paths},
		union.NamedAuthorizer{AuthorizerName: "kubernetes.io/webhook", Authorizer: namespaceFirst(reviews)},
	)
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
