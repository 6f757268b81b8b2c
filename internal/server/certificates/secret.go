package certificates

import (
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"
)

// authority returns the Secret's CA, after making one if there is none or it nears its end.
func (i *Issuer) authority(ctx context.Context, namespace string) (*Authority, error) {
	secrets := i.secrets.Secrets(namespace)
	secret, err := secrets.Get(ctx, i.options.SecretName, metav1.GetOptions{})
	missing := apierrors.IsNotFound(err)
	if err != nil && !missing {
		return nil, err
	}
	if !missing {
		ca, err := parseAuthority(KeyPair{secret.Data[corev1.TLSCertKey], secret.Data[corev1.TLSPrivateKeyKey]})
		if err != nil {
			return nil, fmt.Errorf("the Secret %s/%s holds no usable CA in tls.crt and tls.key; delete it to have a new one made: %w", namespace, secret.Name, err)
		}
		if !ca.nearsExpiry() {
			return ca, nil
		}
	}

	ca, err := NewAuthority(fmt.Sprintf("syncstate-ca@%d", time.Now().Unix()))
	if err != nil {
		return nil, err
	}
	data := map[string][]byte{corev1.TLSCertKey: ca.Cert, corev1.TLSPrivateKeyKey: ca.Key}
	if missing {
		_, err = secrets.Create(ctx, &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: i.options.SecretName}, Type: corev1.SecretTypeTLS, Data: data}, metav1.CreateOptions{})
	} else {
		secret.Data = data
		_, err = secrets.Update(ctx, secret, metav1.UpdateOptions{})
	}
	if err != nil {
		return nil, err
	}
	klog.FromContext(ctx).Info("Made a CA", "secret", klog.KRef(namespace, i.options.SecretName))
	return ca, nil
}
