package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/internal/shared/apiservice"
)

// ServerVariable names the environment variable that holds the absolute path of a server to run instead of bin/apiserver,
// such as one built with -race.
const ServerVariable = "SYNCSTATE_SERVER"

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

// StartReplica starts a server with the Deployment's arguments and environment, and waits until it is ready.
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
	// Ports are used again, and each replica needs a log of its own.
	name := fmt.Sprintf("syncstate-%d-%d", r.Address.Port, c.startedReplicas.Add(1))
	if err := WriteKubeconfig(c.file(name+".kubeconfig"), config); err != nil {
		return nil, err
	}
	// These stand in for what a pod would provide.
	local := []string{
		"--kubeconfig=" + c.file(name+".kubeconfig"), "--bind-address=127.0.0.1", "--secure-port=" + strconv.Itoa(r.Address.Port),
		"--config=" + filepath.Join(c.Root, "artifacts", "deploy", "config.yaml"),
	}
	program := cmp.Or(os.Getenv(ServerVariable), filepath.Join(c.Root, "bin", "apiserver"))
	command := exec.Command(program, slices.Concat(c.server.Args, local, options.Args)...)
	// Tests bound the server's memory, so a GOGC that was meant for the compiler must not reach it.
	command.Env = append(os.Environ(), "GOGC=100")
	for _, variable := range c.server.Env {
		if variable.ValueFrom == nil {
			command.Env = append(command.Env, variable.Name+"="+variable.Value)
		}
	}
	if r.Process, err = c.Run(name, command); err != nil {
		return nil, err
	}
	c.mutex.Lock()
	c.replicas = append(c.replicas, r.Process)
	c.mutex.Unlock()
	return r, r.Await(ctx, func(ctx context.Context) error {
		// Anonymously, like a kubelet: the CA for client certificates may not be loaded yet.
		_, err := r.get(ctx, rest.AnonymousClientConfig(c.Admin), "/readyz")
		return err
	})
}

// DataRaces returns the first report of the race detector in the log of each replica that has run.
func (c *Cluster) DataRaces() error {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	var races []error
	for _, replica := range c.replicas {
		if _, rest, found := strings.Cut(replica.Log(), "WARNING: DATA RACE"); found {
			report, _, _ := strings.Cut(rest, "==================")
			races = append(races, fmt.Errorf("%s reports a data race:%s", replica.LogFile, report))
		}
	}
	return errors.Join(races...)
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

// AwaitAggregation waits until CheckAggregation passes.
func (r *Replica) AwaitAggregation(ctx context.Context) error {
	return r.Await(ctx, r.cluster.CheckAggregation)
}

// CheckAggregation returns nil if kube-apiserver serves the API, and lists it in its discovery.
func (c *Cluster) CheckAggregation(ctx context.Context) error {
	client := c.Client.Discovery()
	if err := client.RESTClient().Get().AbsPath("/apis/syncstate.dev/v1alpha1").Do(ctx).Error(); err != nil {
		return err
	}
	_, lists, err := client.ServerGroupsAndResources()
	listed := slices.ContainsFunc(lists, func(list *metav1.APIResourceList) bool { return list.GroupVersion == "syncstate.dev/v1alpha1" })
	if err == nil && !listed {
		return errors.New("discovery does not list syncstate.dev yet")
	}
	return err
}
