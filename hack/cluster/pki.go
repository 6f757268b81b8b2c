package cluster

import (
	"crypto/x509"
	"crypto/x509/pkix"
	"errors"
	"net"
	"os"
	"path/filepath"
	"time"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/syncstate/syncstate/internal/server/certificates"
)

const certificateLifetime = 365 * 24 * time.Hour

func (c *Cluster) file(name string) string { return filepath.Join(c.Dir, name) }

// WriteKeyPair writes <path>.crt and <path>.key, each in one step, since servers reload them.
func WriteKeyPair(path string, pair certificates.KeyPair) error {
	write := func(name string, data []byte) error {
		if err := os.WriteFile(name+".new", data, 0o600); err != nil {
			return err
		}
		return os.Rename(name+".new", name)
	}
	return errors.Join(write(path+".crt", pair.Cert), write(path+".key", pair.Key))
}

// ServingCertificate signs a certificate for 127.0.0.1 and the given names.
func ServingCertificate(ca *certificates.Authority, names ...string) (certificates.KeyPair, error) {
	return servingCertificate(ca, nil, names)
}

func servingCertificate(ca *certificates.Authority, ips []net.IP, names []string) (certificates.KeyPair, error) {
	return ca.Issue(x509.Certificate{
		IPAddresses: append([]net.IP{net.IPv4(127, 0, 0, 1)}, ips...), DNSNames: names,
		ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
	}, certificateLifetime)
}

// ClientCertificate signs a certificate for a user.
func ClientCertificate(ca *certificates.Authority, user string, groups ...string) (certificates.KeyPair, error) {
	return ca.Issue(x509.Certificate{Subject: pkix.Name{CommonName: user, Organization: groups}, ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageClientAuth}}, certificateLifetime)
}

func (c *Cluster) makeCredentials() (err error) {
	if c.CA, err = certificates.NewAuthority("cluster-ca"); err != nil {
		return err
	}
	serving, err := servingCertificate(c.CA, c.options.APIServerIPs, []string{"localhost"})
	if err != nil {
		return err
	}
	admin, err := ClientCertificate(c.CA, "admin", "system:masters")
	if err != nil {
		return err
	}
	c.Admin = &rest.Config{
		Host: "https://" + c.apiAddress.String(), QPS: -1,
		TLSClientConfig: rest.TLSClientConfig{CAData: c.CA.Cert, CertData: admin.Cert, KeyData: admin.Key},
	}
	return errors.Join(
		WriteKeyPair(c.file("ca"), c.CA.KeyPair), WriteKeyPair(c.file("apiserver"), serving), WriteKeyPair(c.file("admin"), admin),
		WriteKubeconfig(c.Kubeconfig, c.Admin), c.ReplaceFrontProxyCA(),
	)
}

// ReplaceFrontProxyCA gives kube-apiserver a new front-proxy CA and client certificate.
func (c *Cluster) ReplaceFrontProxyCA() error {
	ca, err := certificates.NewAuthority("front-proxy-ca")
	if err != nil {
		return err
	}
	if c.FrontProxy, err = ClientCertificate(ca, frontProxyName); err != nil {
		return err
	}
	return errors.Join(WriteKeyPair(c.file("front-proxy-ca"), ca.KeyPair), WriteKeyPair(c.file("front-proxy"), c.FrontProxy))
}

// WriteKubeconfig saves a client's config for other programs.
func WriteKubeconfig(path string, config *rest.Config) error {
	const name = "syncstate-local"
	return clientcmd.WriteToFile(clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{name: {Server: config.Host, CertificateAuthorityData: config.CAData}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{name: {ClientCertificateData: config.CertData, ClientKeyData: config.KeyData, Token: config.BearerToken}},
		Contexts:       map[string]*clientcmdapi.Context{name: {Cluster: name, AuthInfo: name}},
		CurrentContext: name,
	}, path)
}
