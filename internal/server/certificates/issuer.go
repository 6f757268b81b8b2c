// Package certificates gives the server verified TLS with no other prerequisite: a long-lived CA in one
// Secret, and a short-lived certificate in each replica's memory. Replicas need no leader for it.
package certificates

import (
	"bytes"
	"context"
	"crypto/x509"
	"crypto/x509/pkix"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apiserver/pkg/server/dynamiccertificates"
	coreclient "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"
	certutil "k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/retry"
	"k8s.io/klog/v2"

	"github.com/syncstate/syncstate/internal/server/metrics"
	"github.com/syncstate/syncstate/internal/shared/apiservice"
)

const (
	startTimeout = 2 * time.Minute
	checkTimeout = 30 * time.Second
)

// Issuer keeps this replica's certificate, the CA and the APIService's caBundle in step.
type Issuer struct {
	options    Options
	secrets    coreclient.SecretsGetter
	apiService *apiservice.Client

	// trusted is the Secret's CA, which the caBundle has held since trustedSince.
	trusted      *Authority
	trustedSince time.Time
	// signer is the CA of the certificate in use.
	signer  *Authority
	dnsName string
	renewAt time.Time

	mutex     sync.Mutex
	serving   KeyPair
	listeners []dynamiccertificates.Listener
}

var _ dynamiccertificates.CertKeyContentProvider = (*Issuer)(nil)

// NewIssuer returns an Issuer for the service that the APIService names.
func NewIssuer(config *rest.Config, apiService *apiservice.Client, options Options) (*Issuer, error) {
	core, err := coreclient.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	return &Issuer{options: options, secrets: core, apiService: apiService}, nil
}

// Start returns once there is a trusted certificate, and keeps it so until lifetime ends.
func (i *Issuer) Start(ctx, lifetime context.Context) error {
	logger := klog.FromContext(ctx)
	var last error
	// kubectl applies the APIService after the Deployment, so the first replica may be early.
	if wait.PollUntilContextTimeout(ctx, time.Second, startTimeout, true, func(ctx context.Context) (bool, error) {
		if last = i.check(ctx); last != nil {
			logger.Info("Waiting for a serving certificate", "err", last)
		}
		return last == nil, nil
	}) != nil {
		return fmt.Errorf("no serving certificate: apply the manifests, or pass --tls-cert-file: %w", last)
	}
	go wait.UntilWithContext(lifetime, func(ctx context.Context) {
		if err := i.check(ctx); err != nil && ctx.Err() == nil {
			logger.Error(err, "Cannot check the CA; the known one stays in use")
			// Renewal needs nothing from the cluster.
			if err := i.renew(ctx, i.signer, i.dnsName); err != nil {
				logger.Error(err, "Cannot renew the serving certificate")
			}
		}
	}, i.options.CheckInterval)
	return nil
}

func (i *Issuer) check(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, checkTimeout)
	defer cancel()
	lostRace := func(err error) bool { return apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) }
	return retry.OnError(retry.DefaultRetry, lostRace, func() error {
		// The APIService is read first and written only at that version, so a replica that has not seen a
		// new CA yet cannot take it out of the bundle.
		service, err := i.apiService.Get(ctx)
		if err != nil {
			return err
		}
		ca, err := i.authority(ctx, service.Spec.Service.Namespace)
		if err != nil {
			return err
		}
		if err := i.trust(ctx, service, ca); err != nil {
			return err
		}
		signer := ca
		if i.signer != nil && time.Since(i.trustedSince) < i.options.CheckInterval {
			// Not every kube-apiserver may have seen the new bundle yet.
			signer = i.signer
		}
		return i.renew(ctx, signer, service.Spec.Service.Name+"."+service.Spec.Service.Namespace+".svc")
	})
}

// trust puts the CA into the caBundle. The CAs before it stay for the overlap, in which every replica
// moves to the new one.
func (i *Issuer) trust(ctx context.Context, service *apiservice.APIService, ca *Authority) error {
	// A bundle that does not parse is replaced like an empty one.
	bundle, _ := certutil.ParseCertsPEM(service.Spec.CABundle)
	if ca.is(i.trusted) && ca.is(i.signer) && time.Since(i.trustedSince) > i.options.Overlap {
		bundle = nil
	}
	for _, needed := range []*Authority{i.signer, ca} {
		if needed != nil && !slices.ContainsFunc(bundle, needed.certificate.Equal) {
			bundle = append(bundle, needed.certificate)
		}
	}
	encoded, err := certutil.EncodeCertificates(bundle...)
	if err != nil {
		return err
	}
	if !bytes.Equal(encoded, service.Spec.CABundle) {
		if service, err = i.apiService.SetCABundle(ctx, service, encoded); err != nil {
			return err
		}
		klog.FromContext(ctx).Info("Updated the caBundle", "authorities", len(bundle))
	}
	if !ca.is(i.trusted) {
		i.trusted, i.trustedSince = ca, time.Now()
		metrics.CertificateExpiry.WithLabelValues("ca").Set(float64(ca.certificate.NotAfter.Unix()))
	}
	return i.apiService.DisownCABundle(ctx, service)
}

func (i *Issuer) renew(ctx context.Context, signer *Authority, dnsName string) error {
	if signer.is(i.signer) && dnsName == i.dnsName && time.Now().Before(i.renewAt) {
		return nil
	}
	// The Service's short name lets a scraper verify the certificate without knowing the namespace.
	serviceName, _, _ := strings.Cut(dnsName, ".")
	pair, err := signer.Issue(x509.Certificate{
		Subject:     pkix.Name{CommonName: dnsName},
		DNSNames:    []string{dnsName, serviceName},
		ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
	}, i.options.Lifetime)
	if err != nil {
		return err
	}
	i.signer, i.dnsName, i.renewAt = signer, dnsName, time.Now().Add(i.options.Lifetime/2)
	klog.FromContext(ctx).Info("Issued a serving certificate", "dnsName", dnsName, "ca", signer.certificate.Subject.CommonName)

	i.mutex.Lock()
	i.serving = pair
	listeners := i.listeners
	i.mutex.Unlock()
	for _, listener := range listeners {
		listener.Enqueue()
	}
	return nil
}

// Name identifies the certificate in the generic server's logs.
func (*Issuer) Name() string { return "managed-serving-cert" }

// CurrentCertKeyContent returns the certificate in use and its key.
func (i *Issuer) CurrentCertKeyContent() (cert, key []byte) {
	i.mutex.Lock()
	defer i.mutex.Unlock()
	return i.serving.Cert, i.serving.Key
}

// AddListener has a listener told of each new certificate.
func (i *Issuer) AddListener(listener dynamiccertificates.Listener) {
	i.mutex.Lock()
	defer i.mutex.Unlock()
	i.listeners = append(i.listeners, listener)
}
