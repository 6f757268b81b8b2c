package server

import (
	"net/http"
	"time"

	"k8s.io/apimachinery/pkg/util/cache"
	"k8s.io/apiserver/pkg/authentication/authenticator"
	"k8s.io/apiserver/pkg/authentication/group"
	"k8s.io/apiserver/pkg/authentication/request/headerrequest"
	x509request "k8s.io/apiserver/pkg/authentication/request/x509"
	"k8s.io/apiserver/pkg/authentication/user"
	genericserver "k8s.io/apiserver/pkg/server"
)

// verifiedFor is how long the front proxy's certificate stays verified. Checking its chain at every
// request took a fifth of the CPU time of a get.
const verifiedFor = time.Second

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
	// The headers prove nothing by themselves: they are read only behind a verified certificate.
	fromHeaders := group.NewAuthenticatedGroupAdder(headerrequest.NewDynamic(c.UsernameHeaders, c.UIDHeaders, c.GroupHeaders, c.ExtraHeaderPrefixes))
	accept := authenticator.RequestFunc(func(*http.Request) (*authenticator.Response, bool, error) { return nil, true, nil })
	verifier := x509request.NewDynamicCAVerifier(c.CAContentProvider.VerifyOptions, accept, c.AllowedClientNames)
	verified := cache.NewExpiring()
	isFrontProxy := func(req *http.Request) bool {
		if req.TLS == nil || len(req.TLS.PeerCertificates) == 0 {
			return false
		}
		// The TLS handshake has shown that the peer holds this certificate's key.
		certificate := string(req.TLS.PeerCertificates[0].Raw)
		if _, known := verified.Get(certificate); known {
			return true
		}
		if _, ok, err := verifier.AuthenticateRequest(req); err != nil || !ok {
			return false
		}
		verified.Set(certificate, nil, verifiedFor)
		return true
	}

	stock := info.Authenticator
	info.Authenticator = authenticator.RequestFunc(func(req *http.Request) (*authenticator.Response, bool, error) {
		if isFrontProxy(req) {
			if response, ok, err := fromHeaders.AuthenticateRequest(req); err == nil && ok {
				return &authenticator.Response{Audiences: response.Audiences, User: proxiedUser{response.User}}, true, nil
			}
		}
		return stock.AuthenticateRequest(req)
	})
}
