package certificates

import (
	"k8s.io/apiserver/pkg/server/dynamiccertificates"
	certutil "k8s.io/client-go/util/cert"

	"github.com/syncstate/syncstate/internal/server/metrics"
)

// ExportExpiry keeps the metric of the serving certificate's expiry current, whoever issues it.
func ExportExpiry(provider dynamiccertificates.CertKeyContentProvider) {
	exporter := expiryExporter{provider}
	provider.AddListener(exporter)
	exporter.Enqueue()
}

type expiryExporter struct {
	provider dynamiccertificates.CertKeyContentProvider
}

func (e expiryExporter) Enqueue() {
	encoded, _ := e.provider.CurrentCertKeyContent()
	if chain, err := certutil.ParseCertsPEM(encoded); err == nil {
		metrics.CertificateExpiry.WithLabelValues("serving").Set(float64(chain[0].NotAfter.Unix()))
	}
}
