package cluster

import (
	"context"
	"errors"
	"net"
	"path/filepath"
	"slices"
	"strconv"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/internal/apiservice"
)

// Replica is one running syncstate server: bin/apiserver, as its own service account.
type Replica struct {
	*Process
	Address *net.TCPAddr
	cluster *Cluster
}

// ReplicaOptions change how a replica runs.
type ReplicaOptions struct {
	// Address defaults to a free port.
	Address *net.TCPAddr
	// Upstream is the URL of a proxy for kube-apiserver, with a certificate from the cluster's CA.
	Upstream string
	// Args follow the Deployment's own, and so override them.
	Args []string
}

// StartReplica starts a server with the Deployment's arguments, and waits until it is ready.
func (c *Cluster) StartReplica(ctx context.Context, options ReplicaOptions) (*Replica, error) {
	r := &Replica{Address: options.Address, cluster: c}
	config, err := c.ServiceAccount(ctx, Namespace, Name)
	if err != nil {
		return nil, err
	}
	if options.Upstream != "" {
		config.Host = options.Upstream
	}
	if r.Address == nil {
		if r.Address, err = FreeAddress(); err != nil {
			return nil, err
		}
	}
	name := "syncstate-" + strconv.Itoa(r.Address.Port)
	if err := WriteKubeconfig(c.file(name+".kubeconfig"), config); err != nil {
		return nil, err
	}
	// These stand in for what a pod would provide.
	local := []string{
		"--kubeconfig=" + c.file(name+".kubeconfig"), "--bind-address=127.0.0.1", "--secure-port=" + strconv.Itoa(r.Address.Port),
		"--config=" + filepath.Join(c.Root, "artifacts", "deploy", "config.yaml"),
	}
	if r.Process, err = c.run(name, filepath.Join(c.Root, "bin", "apiserver"), slices.Concat(c.serverArgs, local, options.Args)...); err != nil {
		return nil, err
	}
	return r, r.await(ctx, func(ctx context.Context) error {
		// Anonymously, like a kubelet: the CA for client certificates may not be loaded yet.
		_, err := r.get(ctx, rest.AnonymousClientConfig(c.Admin), "/readyz")
		return err
	})
}

// Direct turns a client's config into one for this replica's own port, verified by the APIService's caBundle.
func (r *Replica) Direct(ctx context.Context, config *rest.Config) (*rest.Config, error) {
	bundle, err := r.cluster.CABundle(ctx)
	config = rest.CopyConfig(config)
	config.Host, config.ServerName, config.CAData = "https://"+r.Address.String(), ServerName, bundle
	return config, err
}

// CABundle returns the CAs that kube-apiserver trusts for the server.
func (c *Cluster) CABundle(ctx context.Context) ([]byte, error) {
	client, err := apiservice.NewClient(c.Admin)
	if err != nil {
		return nil, err
	}
	service, err := client.Get(ctx)
	if err != nil {
		return nil, err
	}
	return service.Spec.CABundle, nil
}

// Get fetches a path from the replica's own port, as the administrator.
func (r *Replica) Get(ctx context.Context, path string) (string, error) {
	return r.get(ctx, r.cluster.Admin, path)
}

func (r *Replica) get(ctx context.Context, as *rest.Config, path string) (string, error) {
	config, err := r.Direct(ctx, as)
	if err != nil {
		return "", err
	}
	client, err := discovery.NewDiscoveryClientForConfig(config)
	if err != nil {
		return "", err
	}
	body, err := client.RESTClient().Get().RequestURI(path).DoRaw(ctx)
	return string(body), err
}

// AwaitAggregation waits until kube-apiserver serves the API, and lists it in its discovery.
func (r *Replica) AwaitAggregation(ctx context.Context) error {
	client := r.cluster.Client.Discovery()
	return r.await(ctx, func(ctx context.Context) error {
		if err := client.RESTClient().Get().AbsPath("/apis/syncstate.dev/v1alpha1").Do(ctx).Error(); err != nil {
			return err
		}
		_, lists, err := client.ServerGroupsAndResources()
		if err == nil && !slices.ContainsFunc(lists, func(list *metav1.APIResourceList) bool { return list.GroupVersion == "syncstate.dev/v1alpha1" }) {
			return errors.New("discovery does not list syncstate.dev yet")
		}
		return err
	})
}
