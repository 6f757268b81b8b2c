package app

import (
	"net/http"

	"k8s.io/apiserver/pkg/authentication/authenticator"
	"k8s.io/apiserver/pkg/authentication/group"
	"k8s.io/apiserver/pkg/authentication/request/headerrequest"
	"k8s.io/apiserver/pkg/authentication/user"
	genericserver "k8s.io/apiserver/pkg/server"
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
	// The stock authenticator begins with this same one, but does not say which of its parts has answered.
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
