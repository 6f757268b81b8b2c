// Package cluster runs a real control plane on loopback, and the syncstate server behind it, for
// `make run`, the integration tests and the benchmark. Unlike envtest it has a controller manager and
// an aggregation layer, and its processes can be paused and restarted.
package cluster

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	authenticationv1 "k8s.io/api/authentication/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/internal/server/certificates"
)

const frontProxyName = "front-proxy-client"

// Cluster is a control plane. It has no nodes, unless hack/node has started it.
type Cluster struct {
	// Root is the repository, Dir holds the cluster's data and logs, and Assets its programs.
	Root, Dir, Assets string

	Admin      *rest.Config
	Kubeconfig string
	Client     kubernetes.Interface
	CA         *certificates.Authority
	FrontProxy certificates.KeyPair

	Etcd, APIServer *Process

	options    Options
	etcdURL    string
	apiAddress *net.TCPAddr
	// server is the container of the Deployment in artifacts/deploy.
	server corev1.Container

	startedReplicas atomic.Int64

	mutex     sync.Mutex
	processes []*Process
	replicas  []*Process
}

// Options change a cluster. The zero value gives one on free loopback ports.
type Options struct {
	// Assets is a directory that FindAssets has returned.
	Assets string
	// APIServerPort is kube-apiserver's port, and APIServerIPs are the addresses in its certificate beside 127.0.0.1.
	APIServerPort int
	APIServerIPs  []net.IP
	// APIServerArgs follow the usual ones, and so override them.
	APIServerArgs []string
}

// Root finds the repository that holds the working directory.
func Root() (string, error) {
	root, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/syncstate/syncstate").Output()
	if err != nil {
		return "", fmt.Errorf("finding the repository with go list: %w", err)
	}
	return strings.TrimSpace(string(root)), nil
}

// FindAssets returns a directory with the control plane's programs, and any further ones of Kubernetes. It installs them
// if need be.
func FindAssets(ctx context.Context, root string, further ...string) (string, error) {
	find := exec.CommandContext(ctx, filepath.Join(root, "hack", "controlplane.sh"), further...)
	find.Stderr = os.Stderr
	assets, err := find.Output()
	if err != nil {
		return "", fmt.Errorf("there is no control plane to run: %w", err)
	}
	return strings.TrimSpace(string(assets)), nil
}

// Start starts a cluster that keeps its files in dir. If it fails, nothing is left running.
func Start(ctx context.Context, dir string) (*Cluster, error) {
	return StartWith(ctx, dir, Options{})
}

// StartWith is Start with options.
func StartWith(ctx context.Context, dir string, options Options) (*Cluster, error) {
	root, err := Root()
	if err != nil {
		return nil, err
	}
	c := &Cluster{Root: root, Dir: dir, Assets: options.Assets, Kubeconfig: filepath.Join(dir, "kubeconfig"), options: options}
	if c.Assets == "" {
		if c.Assets, err = FindAssets(ctx, root); err != nil {
			return nil, err
		}
	}
	if err := c.start(ctx); err != nil {
		c.Stop()
		return nil, err
	}
	return c, nil
}

func (c *Cluster) start(ctx context.Context) (err error) {
	client, clientErr := FreeAddress()
	peer, peerErr := FreeAddress()
	c.apiAddress, err = FreeAddress()
	if err := errors.Join(err, clientErr, peerErr, os.MkdirAll(c.Dir, 0o700)); err != nil {
		return err
	}
	if c.options.APIServerPort != 0 {
		c.apiAddress.Port = c.options.APIServerPort
	}
	if err := c.makeCredentials(); err != nil {
		return err
	}
	if c.Client, err = kubernetes.NewForConfig(c.Admin); err != nil {
		return err
	}

	c.etcdURL = "http://" + client.String()
	peerURL := "http://" + peer.String()
	if c.Etcd, err = c.run("etcd", filepath.Join(c.Assets, "etcd"), "--data-dir="+c.file("etcd"),
		"--listen-client-urls="+c.etcdURL, "--advertise-client-urls="+c.etcdURL,
		"--listen-peer-urls="+peerURL, "--initial-advertise-peer-urls="+peerURL, "--initial-cluster=default="+peerURL,
		"--quota-backend-bytes=8589934592", "--log-level=warn"); err != nil {
		return err
	}
	if err := c.Etcd.Await(ctx, func(ctx context.Context) error {
		connection, err := (&net.Dialer{}).DialContext(ctx, "tcp", client.String())
		if err != nil {
			return err
		}
		return connection.Close()
	}); err != nil {
		return err
	}
	if err := c.StartAPIServer(ctx); err != nil {
		return err
	}
	_, err = c.run("kube-controller-manager", filepath.Join(c.Assets, "kube-controller-manager"), "--kubeconfig="+c.Kubeconfig,
		"--leader-elect=false", "--secure-port=0", "--kube-api-qps=200", "--kube-api-burst=400", "--flex-volume-plugin-dir="+c.file("volume-plugins"),
		"--service-account-private-key-file="+c.file("apiserver.key"), "--root-ca-file="+c.file("ca.crt"))
	return err
}

// StartAPIServer starts kube-apiserver, always on the same port, and waits until it is ready.
func (c *Cluster) StartAPIServer(ctx context.Context) (err error) {
	args := []string{
		"--etcd-servers=" + c.etcdURL, "--bind-address=127.0.0.1", "--secure-port=" + strconv.Itoa(c.apiAddress.Port),
		"--advertise-address=127.0.0.1", "--endpoint-reconciler-type=none", "--service-cluster-ip-range=10.0.0.0/16",
		"--tls-cert-file=" + c.file("apiserver.crt"), "--tls-private-key-file=" + c.file("apiserver.key"),
		"--client-ca-file=" + c.file("ca.crt"), "--authorization-mode=RBAC", "--service-account-issuer=https://kubernetes.default.svc",
		"--service-account-key-file=" + c.file("apiserver.key"), "--service-account-signing-key-file=" + c.file("apiserver.key"),
		"--requestheader-client-ca-file=" + c.file("front-proxy-ca.crt"), "--requestheader-allowed-names=" + frontProxyName,
		"--requestheader-username-headers=X-Remote-User", "--requestheader-group-headers=X-Remote-Group",
		"--requestheader-extra-headers-prefix=X-Remote-Extra-",
		"--proxy-client-cert-file=" + c.file("front-proxy.crt"), "--proxy-client-key-file=" + c.file("front-proxy.key"),
	}
	args = append(args, c.options.APIServerArgs...)
	if c.APIServer, err = c.run("kube-apiserver", filepath.Join(c.Assets, "kube-apiserver"), args...); err != nil {
		return err
	}
	return c.APIServer.Await(ctx, func(ctx context.Context) error {
		return c.Client.Discovery().RESTClient().Get().AbsPath("/readyz").Do(ctx).Error()
	})
}

func (c *Cluster) run(name, program string, args ...string) (*Process, error) {
	return c.Run(name, exec.Command(program, args...))
}

// Run starts a command that logs to <name>.log in the cluster's directory, and ends with the cluster.
func (c *Cluster) Run(name string, command *exec.Cmd) (*Process, error) {
	p, err := startCommand(c.file(name+".log"), command)
	if err == nil {
		c.mutex.Lock()
		defer c.mutex.Unlock()
		c.processes = append(c.processes, p)
	}
	return p, err
}

// Stop kills everything that the cluster has started. Its data is not meant to be used again.
func (c *Cluster) Stop() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for i := len(c.processes) - 1; i >= 0; i-- {
		c.processes[i].Kill()
	}
}

// ServiceAccount returns a client config with the token of an existing service account.
func (c *Cluster) ServiceAccount(ctx context.Context, namespace, name string) (*rest.Config, error) {
	request := &authenticationv1.TokenRequest{Spec: authenticationv1.TokenRequestSpec{ExpirationSeconds: new(int64(certificateLifetime.Seconds()))}}
	token, err := c.Client.CoreV1().ServiceAccounts(namespace).CreateToken(ctx, name, request, metav1.CreateOptions{})
	if err != nil {
		return nil, err
	}
	config := rest.AnonymousClientConfig(c.Admin)
	config.BearerToken = token.Status.Token
	return config, nil
}

// Env returns an environment in which kubectl is this cluster's, and leaves ~/.kube alone.
func (c *Cluster) Env(kubeconfig string) []string {
	return append(os.Environ(), "KUBECONFIG="+kubeconfig, "KUBECACHEDIR="+c.file("kubectl-cache"), "KUBERC=off",
		"PATH="+strings.Join([]string{c.Assets, filepath.Join(c.Root, "bin"), os.Getenv("PATH")}, string(os.PathListSeparator)))
}

// Kubectl runs kubectl as the administrator, in the repository, and returns its standard output.
func (c *Cluster) Kubectl(ctx context.Context, stdin string, args ...string) (string, error) {
	command := exec.CommandContext(ctx, filepath.Join(c.Assets, "kubectl"), args...)
	var stderr strings.Builder
	command.Dir, command.Env, command.Stdin, command.Stderr = c.Root, c.Env(c.Kubeconfig), strings.NewReader(stdin), &stderr
	stdout, err := command.Output()
	if err != nil {
		return string(stdout), fmt.Errorf("kubectl %s: %w: %s", strings.Join(args, " "), err, stderr.String())
	}
	return string(stdout), nil
}
