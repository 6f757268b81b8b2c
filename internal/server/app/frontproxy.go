package app

import (
	"errors"
	"net/http"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apiserver/pkg/authentication/authenticator"
	"k8s.io/apiserver/pkg/authentication/group"
	"k8s.io/apiserver/pkg/authentication/request/headerrequest"
	"k8s.io/apiserver/pkg/authentication/user"
	"k8s.io/apiserver/pkg/endpoints/handlers/responsewriters"
	genericserver "k8s.io/apiserver/pkg/server"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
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

// checkFrontProxyCA fails until the CA has been read, which happens after the port opens.
func checkFrontProxyCA(info *genericserver.AuthenticationInfo) error {
	if info.RequestHeaderConfig == nil {
		return nil
	}
	if _, loaded := info.RequestHeaderConfig.CAContentProvider.VerifyOptions(); !loaded {
		return errors.New("the front proxy's CA has not been read from kube-system/extension-apiserver-authentication yet")
	}
	return nil
}

// withFrontProxyCA asks a caller with a certificate to come back while that cannot be verified. The stock chain would take
// kube-apiserver's requests for anonymous ones, and answer 403.
func withFrontProxyCA(next http.Handler, c *genericserver.Config) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		if err := checkFrontProxyCA(&c.Authentication); err != nil && req.TLS != nil && len(req.TLS.PeerCertificates) > 0 {
			starting := apierrors.NewServiceUnavailable("the syncstate server is starting: " + err.Error())
			starting.ErrStatus.Details = &metav1.StatusDetails{RetryAfterSeconds: 1}
			responsewriters.ErrorNegotiated(starting, c.Serializer, v1alpha1.SchemeGroupVersion, w, req)
			return
		}
		next.ServeHTTP(w, req)
	})
}
