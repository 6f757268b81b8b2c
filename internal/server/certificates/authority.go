package certificates

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"errors"
	"time"

	certutil "k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/keyutil"
)

const (
	authorityLifetime = 10 * 365 * 24 * time.Hour
	// backdate allows for clocks that differ between nodes.
	backdate = time.Hour
)

// KeyPair is a certificate and its key, in PEM.
type KeyPair struct {
	Cert, Key []byte
}

// Authority is a CA that can sign.
type Authority struct {
	KeyPair
	certificate *x509.Certificate
	signer      crypto.Signer
}

// NewAuthority makes a self-signed CA.
func NewAuthority(name string) (*Authority, error) {
	pair, err := sign(&x509.Certificate{
		Subject: pkix.Name{CommonName: name}, IsCA: true, BasicConstraintsValid: true, MaxPathLenZero: true, KeyUsage: x509.KeyUsageCertSign,
	}, authorityLifetime, nil)
	if err != nil {
		return nil, err
	}
	return parseAuthority(pair)
}

func parseAuthority(pair KeyPair) (*Authority, error) {
	parsed, err := tls.X509KeyPair(pair.Cert, pair.Key)
	if err != nil {
		return nil, err
	}
	signer, ok := parsed.PrivateKey.(crypto.Signer)
	if !ok || !parsed.Leaf.IsCA {
		return nil, errors.New("the certificate is not a CA's")
	}
	return &Authority{pair, parsed.Leaf, signer}, nil
}

// Issue signs a new key's certificate. The template gives its names and uses.
func (a *Authority) Issue(template x509.Certificate, lifetime time.Duration) (KeyPair, error) {
	template.KeyUsage = x509.KeyUsageDigitalSignature
	return sign(&template, lifetime, a)
}

// nearsExpiry is true in the last fifth of the CA's life.
func (a *Authority) nearsExpiry() bool {
	return time.Until(a.certificate.NotAfter) < a.certificate.NotAfter.Sub(a.certificate.NotBefore)/5
}

func (a *Authority) is(other *Authority) bool {
	return a != nil && other != nil && a.certificate.Equal(other.certificate)
}

// sign has the certificate sign itself if there is no parent.
func sign(template *x509.Certificate, lifetime time.Duration, parent *Authority) (KeyPair, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return KeyPair{}, err
	}
	template.NotBefore, template.NotAfter = time.Now().Add(-backdate), time.Now().Add(lifetime)
	if parent == nil {
		parent = &Authority{certificate: template, signer: key}
	}
	der, err := x509.CreateCertificate(rand.Reader, template, parent.certificate, key.Public(), parent.signer)
	if err != nil {
		return KeyPair{}, err
	}
	var pair KeyPair
	if pair.Cert, err = certutil.EncodeCertificates(&x509.Certificate{Raw: der}); err != nil {
		return KeyPair{}, err
	}
	pair.Key, err = keyutil.MarshalPrivateKeyToPEM(key)
	return pair, err
}
