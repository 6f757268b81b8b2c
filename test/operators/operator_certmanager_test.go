//go:build linux

package operators

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/syncstate/syncstate/internal/server/certificates"
)

func init() {
	register(&operator{
		project: "cert-manager",
		module:  "core",
		crds:    []moduleFiles{{"github.com/cert-manager/cert-manager", "deploy/crds/*.yaml"}},
		start:   func(ctx context.Context, o *operator) error { return o.run(ctx, program{name: "cert-manager"}) },
	})
	tell("cert-manager", stories{
		"certificate":          certificateStory,
		"certificate-retry":    certificateRetryStory,
		"certificate-keystore": certificateKeystoreStory,
		"issuer":               issuerStory,
	})
}

// followCertificate returns the change that creates a Certificate for v1.example.
func followCertificate(s *story, issuer string) func() {
	s.follow(subject{"certificates.v1.cert-manager.io", s.namespace, "shop"})
	return s.create(`{apiVersion: cert-manager.io/v1, kind: Certificate,
  spec: {secretName: shop, dnsNames: [v1.example], issuerRef: {name: ` + issuer + "}}}")
}

// certifies holds when the Secret has a key and a certificate for a host.
func certifies(s *story, host string) truth {
	return func(ctx context.Context) error {
		secret, err := plane.Client.CoreV1().Secrets(s.namespace).Get(ctx, "shop", metav1.GetOptions{})
		if err != nil {
			return err
		}
		pair, err := tls.X509KeyPair(secret.Data[corev1.TLSCertKey], secret.Data[corev1.TLSPrivateKeyKey])
		if err != nil {
			return err
		}
		return pair.Leaf.VerifyHostname(host)
	}
}

func newCA(s *story) certificates.KeyPair {
	s.Helper()
	ca, err := certificates.NewAuthority("stories")
	s.check(err)
	return ca.KeyPair
}

// mismatchedCA passes an Issuer's own check, and cannot sign.
func mismatchedCA(s *story) certificates.KeyPair {
	return certificates.KeyPair{Cert: newCA(s).Cert, Key: newCA(s).Key}
}

func storeCA(s *story, name string, ca certificates.KeyPair) {
	s.Helper()
	s.apply(fmt.Sprintf("{apiVersion: v1, kind: Secret, metadata: {name: %s}, stringData: {tls.crt: %q, tls.key: %q}}", name, ca.Cert, ca.Key))
}

func caIssuer(name string) string {
	return fmt.Sprintf("{apiVersion: cert-manager.io/v1, kind: Issuer, metadata: {name: %s}, spec: {ca: {secretName: %[1]s}}}", name)
}

func addIssuer(s *story, name string, ca certificates.KeyPair) {
	s.Helper()
	storeCA(s, name, ca)
	s.apply(caIssuer(name))
}

// cert-manager cannot be suspended. A Certificate whose Issuer does not exist yet comes nearest.
func certificateStory(s *story) {
	addIssuer(s, "sound", newCA(s))
	addIssuer(s, "mismatched", mismatchedCA(s))
	reissue := func(host, issuer string) func() {
		return s.edit(fmt.Sprintf("spec: {dnsNames: [%s], issuerRef: {name: %s}}", host, issuer))
	}
	s.play(
		act{name: "create", change: followCertificate(s, "sound"), want: succeeds, truth: certifies(s, "v1.example")},
		act{name: "healthy edit", change: reissue("v2.example", "sound"), want: succeeds, truth: certifies(s, "v2.example")},
		act{name: "idle edit", change: s.edit("spec: {revisionHistoryLimit: 3}"), want: succeeds, truth: certifies(s, "v2.example")},
		act{name: "broken edit", change: reissue("v3.example", "mismatched"), want: fails, says: []string{"Error signing certificate"}},
		act{name: "fix", change: reissue("v3.example", "sound"), want: recovers, truth: certifies(s, "v3.example")},
		act{name: "name a missing issuer", change: reissue("v4.example", "late"), want: waits, truth: certifies(s, "v4.example")},
		act{
			name: "add the issuer", change: func() { addIssuer(s, "late", newCA(s)) }, continues: true,
			want: succeeds, truth: certifies(s, "v4.example"),
		},
		act{name: "delete", change: s.delete(), want: vanishes, truth: s.subjectIsGone},
	)
}

func certificateRetryStory(s *story) {
	addIssuer(s, "ca", mismatchedCA(s))
	failAgain := func() {
		s.awaitWrite("another failure", func(certificate *unstructured.Unstructured) bool {
			return text(certificate, "status", "lastFailureTime") != "" && text(certificate, "status", "nextPrivateKeySecretName") == ""
		})
	}
	// The failure stands until the next attempt, which by default is an hour away.
	mend := func() {
		storeCA(s, "ca", newCA(s))
		s.awaitWrite("another attempt", func(certificate *unstructured.Unstructured) bool {
			return text(certificate, "status", "nextPrivateKeySecretName") != ""
		})
	}
	s.play(
		act{name: "create with a broken CA", change: followCertificate(s, "ca"), want: fails, says: []string{"Error signing certificate"}},
		act{name: "fail again", change: failAgain, continues: true, want: fails},
		act{name: "retry", change: mend, continues: true, want: recovers, truth: certifies(s, "v1.example")},
	)
}

// cert-manager stays Ready when it cannot write a keystore, and only sends a Warning event.
func certificateKeystoreStory(s *story) {
	addIssuer(s, "ca", newCA(s))
	hasKeystore := func(ctx context.Context) error {
		secret, err := plane.Client.CoreV1().Secrets(s.namespace).Get(ctx, "shop", metav1.GetOptions{})
		if err == nil && len(secret.Data["keystore.p12"]) == 0 {
			return errors.New("the Secret has no keystore")
		}
		return err
	}
	addKeystore := func() {
		s.edit("spec: {keystores: {pkcs12: {create: true, passwordSecretRef: {name: keystore-password, key: password}}}}")()
		s.eventually(func(ctx context.Context) error {
			events, err := plane.Client.CoreV1().Events(s.namespace).List(ctx, metav1.ListOptions{FieldSelector: "type=Warning,involvedObject.kind=Certificate"})
			if err == nil && len(events.Items) == 0 {
				return errors.New("the Certificate has no Warning event")
			}
			return err
		})
	}
	s.play(
		act{name: "create", change: followCertificate(s, "ca"), want: succeeds, truth: certifies(s, "v1.example")},
		act{name: "add a keystore without its password", change: addKeystore, want: misleads, truth: hasKeystore, says: []string{"keystore-password"}},
	)
	for _, command := range []string{"why", "get"} {
		_, printed := s.plugin(append([]string{command}, s.subject.arguments()...)...)
		if err := holds(printed, "keystore-password"); err != nil {
			s.Errorf("%s: %v\n%s", command, err, printed)
		}
	}
}

// An Issuer has no effect of its own. It can sign once its Secret holds a CA.
func issuerStory(s *story) {
	s.follow(subject{"issuers.v1.cert-manager.io", s.namespace, "late"})
	isStored := func(name string) truth {
		return func(ctx context.Context) error {
			_, err := plane.Client.CoreV1().Secrets(s.namespace).Get(ctx, name, metav1.GetOptions{})
			return err
		}
	}
	storeCA(s, "sound", newCA(s))
	storeCA(s, "leaf", plane.FrontProxy)
	s.play(
		act{name: "create before its Secret", change: s.create(caIssuer("late")), want: waits, truth: isStored("late")},
		act{name: "add the Secret", change: func() { storeCA(s, "late", newCA(s)) }, continues: true, want: succeeds, truth: isStored("late")},
		act{name: "idle edit", change: s.edit("spec: {ca: {ocspServers: ['http://ocsp.example']}}"), want: succeeds, truth: isStored("late")},
		act{name: "broken edit", change: s.edit("spec: {ca: {secretName: leaf}}"), want: fails, says: []string{"not a CA"}},
		act{name: "fix", change: s.edit("spec: {ca: {secretName: sound}}"), want: recovers, truth: isStored("sound")},
		act{name: "delete", change: s.delete(), want: vanishes, truth: s.subjectIsGone},
	)
}
