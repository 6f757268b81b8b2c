package certificates

import (
	"crypto/x509"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	"k8s.io/client-go/kubernetes/typed/core/v1/fake"
	clienttesting "k8s.io/client-go/testing"
)

func issuerWith(t *testing.T, stored KeyPair) *Issuer {
	scheme := runtime.NewScheme()
	if err := corev1.AddToScheme(scheme); err != nil {
		t.Fatal(err)
	}
	tracker := clienttesting.NewObjectTracker(scheme, serializer.NewCodecFactory(scheme).UniversalDecoder())
	if err := tracker.Add(&corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "syncstate-ca"}, Data: map[string][]byte{"tls.crt": stored.Cert, "tls.key": stored.Key}}); err != nil {
		t.Fatal(err)
	}
	core := &fake.FakeCoreV1{Fake: &clienttesting.Fake{}}
	core.AddReactor("*", "*", clienttesting.ObjectReaction(tracker))
	return &Issuer{options: DefaultOptions(), secrets: core}
}

func TestTheStoredCAIsKeptUntilItNearsItsEnd(t *testing.T) {
	for left, wantKept := range map[time.Duration]bool{time.Hour: true, time.Minute: false} {
		stored, err := sign(&x509.Certificate{IsCA: true, BasicConstraintsValid: true}, left, nil)
		if err != nil {
			t.Fatal(err)
		}
		issuer := issuerWith(t, stored)
		first, err := issuer.authority(t.Context(), "ns")
		if err != nil || (string(first.Cert) == string(stored.Cert)) != wantKept {
			t.Fatalf("with %v left: kept must be %t; %v", left, wantKept, err)
		}
		if second, err := issuer.authority(t.Context(), "ns"); err != nil || !second.is(first) {
			t.Errorf("with %v left, the CA in use was not stored: %v", left, err)
		}
	}
}

func TestASecretWithoutACAIsNamedAndLeftAlone(t *testing.T) {
	leaf, err := sign(&x509.Certificate{}, time.Hour, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, stored := range []KeyPair{{}, leaf, {Cert: leaf.Cert, Key: []byte("top-secret")}} {
		issuer := issuerWith(t, stored)
		for range 2 {
			if _, err := issuer.authority(t.Context(), "ns"); err == nil || !strings.Contains(err.Error(), "ns/syncstate-ca") || strings.Contains(err.Error(), "top-secret") {
				t.Errorf("got %v", err)
			}
		}
	}
}
