package integration

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	certutil "k8s.io/client-go/util/cert"

	"github.com/syncstate/syncstate/hack/cluster"
	"github.com/syncstate/syncstate/internal/server/certificates"
)

// servedCertificate returns what a replica presents, verified as kube-apiserver would.
func servedCertificate(t *testing.T, replica *cluster.Replica, bundle []byte) (*x509.Certificate, error) {
	dialer := &tls.Dialer{Config: &tls.Config{ServerName: cluster.ServerName, RootCAs: must(certutil.NewPoolFromBytes(bundle))(t), MinVersion: tls.VersionTLS12}}
	connection, err := dialer.DialContext(t.Context(), "tcp", replica.Address.String())
	if err != nil {
		return nil, err
	}
	defer connection.Close()
	return connection.(*tls.Conn).ConnectionState().PeerCertificates[0], nil
}

func TestARollingRestartFailsNoRequest(t *testing.T) {
	d := serve(t, setup{replicas: 2, drains: true})
	l := startLoad(t)
	for i, old := range slices.Clone(d.replicas) {
		// As with maxSurge 1: the new pod is ready before the old one leaves the endpoints and gets SIGTERM.
		d.replicas[i] = d.start(t)
		front.Route(d.replicas...)
		old.Signal(syscall.SIGTERM)
		check(t, same(old.ExitCode(), 0))
		l.awaitProgress(t)
	}
	check(t, errors.Join(l.finish(t)...))
}

// A connection that outlived a replica's last answer would be the next one that kube-apiserver uses, just
// as the replica closes it. The rolling restart above meets that race only now and then.
func TestAnAnswerThatCanBeAReplicasLastClosesItsConnection(t *testing.T) {
	d := serve(t, setup{proxied: true})
	replica := d.start(t, "--shutdown-delay-duration=1h")
	defer replica.Kill()
	config := direct(t, replica, plane.Admin)
	robot := toys.create(t, newNamespace(t), "robot")
	closes := func(path string) bool {
		answer := call(t, config, http.MethodGet, path, "", "")
		check(t, answer.is(http.StatusOK))
		return answer.closes
	}
	eventually(t, func() error { return call(t, config, http.MethodGet, robot.subresource(), "", "").is(http.StatusOK) })
	check(t, same(closes(robot.subresource()), false))
	check(t, same(closes(everything(robot.namespace)), false))
	check(t, same(closes(toys.collection(robot.namespace)+"&watch=true&timeoutSeconds=1"), true))

	// This write begins before the shutdown, and ends in it.
	d.proxy.intercept(t, isTargetPatch, func(w http.ResponseWriter, r *http.Request, forward http.Handler) {
		replica.Signal(syscall.SIGTERM)
		_ = wait.PollUntilContextCancel(r.Context(), 10*time.Millisecond, true, func(ctx context.Context) (bool, error) {
			checks, _ := replica.Get(ctx, "/readyz")
			return strings.Contains(checks, "[-]shutdown"), nil
		})
		forward.ServeHTTP(w, r)
	})
	written := call(t, config, http.MethodPatch, robot.subresource(), types.MergePatchType, toJSON(t, finished))
	check(t, written.is(http.StatusOK))
	check(t, same(written.closes, true))
	check(t, same(closes(robot.subresource()), true))
}

func TestCertificateAndCARotationFailNoRequest(t *testing.T) {
	d := serve(t, setup{replicas: 2, args: []string{"--ca-check-interval=1s", "--serving-cert-lifetime=10s", "--ca-overlap=6s"}})
	l := startLoad(t)
	old := must(plane.CABundle(t.Context()))(t)
	first := must(servedCertificate(t, d.replicas[0], old))(t)
	eventually(t, func() error { return same(must(servedCertificate(t, d.replicas[0], old))(t).Equal(first), false) })

	// Both replicas race to make the next CA.
	kubectl(t, "delete", "secret", "syncstate-ca", "-n", cluster.Namespace)
	overlapped := false
	eventually(t, func() error {
		bundle := must(plane.CABundle(t.Context()))(t)
		for _, replica := range d.replicas {
			// New connections are possible throughout, not only the ones that kube-apiserver keeps.
			must(servedCertificate(t, replica, bundle))(t)
		}
		overlapped = overlapped || len(must(certutil.ParseCertsPEM(bundle))(t)) > 1
		return lacks(string(bundle), string(old))
	})
	check(t, same(overlapped, true))
	secret := must(plane.Client.CoreV1().Secrets(cluster.Namespace).Get(t.Context(), "syncstate-ca", metav1.GetOptions{}))(t)
	check(t, same(string(must(plane.CABundle(t.Context()))(t)), string(secret.Data["tls.crt"])))
	check(t, errors.Join(l.finish(t)...))

	kubectl(t, "patch", "apiservice", cluster.APIService, "--type=merge", `-p={"spec":{"caBundle":null}}`)
	eventually(t, func() error {
		return same(string(must(plane.CABundle(t.Context()))(t)), string(secret.Data["tls.crt"]))
	})
	eventually(t, func() error { return get(t, apiPath).is(http.StatusOK) })
}

func TestACertificateFileIsReloadedAndTurnsManagementOff(t *testing.T) {
	d := serve(t, setup{replicas: 1})
	secret := must(plane.Client.CoreV1().Secrets(cluster.Namespace).Get(t.Context(), "syncstate-ca", metav1.GetOptions{}))(t)
	own := must(certificates.NewAuthority("own"))(t)
	path := filepath.Join(t.TempDir(), "tls")
	issue := func() {
		check(t, cluster.WriteKeyPair(path, must(cluster.ServingCertificate(own, cluster.ServerName))(t)))
	}
	issue()
	// The administrator's part: this CA goes into the bundle.
	trust := func(bundle []byte) {
		kubectl(t, "patch", "apiservice", cluster.APIService, "--type=merge", fmt.Sprintf(`-p={"spec":{"caBundle":%q}}`, base64.StdEncoding.EncodeToString(bundle)))
	}
	trust(slices.Concat(secret.Data["tls.crt"], own.Cert))
	defer trust(secret.Data["tls.crt"])
	replica := d.start(t, "--tls-cert-file="+path+".crt", "--tls-private-key-file="+path+".key")
	defer replica.Stop()

	first := must(servedCertificate(t, replica, own.Cert))(t)
	issue()
	eventually(t, func() error { return same(must(servedCertificate(t, replica, own.Cert))(t).Equal(first), false) })
	check(t, lacks(replica.Log(), "Issued a serving certificate", "caBundle"))
	check(t, same(metric(t, replica, `syncstate_certificate_expiration_timestamp_seconds{certificate="serving"}`) >= float64(first.NotAfter.Unix()), true))
}
