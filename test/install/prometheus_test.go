package install

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"path/filepath"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/syncstate/syncstate/hack/cluster"
)

// patience bounds every wait. It is no assertion about speed.
const patience = 90 * time.Second

func eventually(t *testing.T, condition func() error) {
	t.Helper()
	var last error
	if wait.PollUntilContextTimeout(t.Context(), 200*time.Millisecond, patience, true, func(context.Context) (bool, error) {
		last = condition()
		return last == nil, nil
	}) != nil {
		t.Fatalf("still failing after %v: %v", patience, last)
	}
}

// serviceMonitor is the part of that kind which the manifests use.
type serviceMonitor struct {
	Spec struct {
		Endpoints []struct {
			Scheme        string `json:"scheme"`
			HonorLabels   bool   `json:"honorLabels"`
			Authorization struct {
				Credentials corev1.SecretKeySelector `json:"credentials"`
			} `json:"authorization"`
			TLSConfig struct {
				ServerName string `json:"serverName"`
				CA         struct {
					Secret corev1.SecretKeySelector `json:"secret"`
				} `json:"ca"`
			} `json:"tlsConfig"`
		} `json:"endpoints"`
	} `json:"spec"`
}

const prometheusConfig = `
global: {scrape_interval: 1s}
scrape_configs:
- job_name: syncstate
  scheme: %s
  honor_labels: %t
  authorization: {credentials_file: %q}
  tls_config: {server_name: %q, ca_file: %q}
  static_configs: [{targets: [%q], labels: {namespace: %s}}]
- job_name: apiserver
  scheme: https
  authorization: {credentials_file: %[3]q}
  tls_config: {ca_file: %[8]q}
  static_configs: [{targets: [%[9]q]}]
  metric_relabel_configs: [{source_labels: [__name__], regex: "aggregator_.*", action: keep}]
`

type prometheus struct {
	url string
}

// startPrometheus scrapes a replica as the Prometheus Operator would have it: with the ServiceMonitor's settings, the
// Secrets that it names, and the Service's name and namespace as labels.
func startPrometheus(t *testing.T, plane *cluster.Cluster, replica *cluster.Replica) *prometheus {
	t.Helper()
	dir, objects := t.TempDir(), decode(t, kustomize(t, "", "monitoring"))
	for _, key := range []string{
		"ServiceAccount/syncstate-metrics", "Secret/syncstate-metrics",
		"ClusterRole/syncstate-metrics-reader", "ClusterRoleBinding/syncstate-metrics",
	} {
		encoded, err := json.Marshal(objects[key])
		check(t, err)
		_, err = plane.Kubectl(t.Context(), string(encoded), "apply", "--filename=-")
		check(t, err)
	}
	mount := func(selector corev1.SecretKeySelector) (path string) {
		eventually(t, func() error {
			secret, err := plane.Client.CoreV1().Secrets(cluster.Namespace).Get(t.Context(), selector.Name, metav1.GetOptions{})
			if err != nil {
				return err
			}
			if len(secret.Data[selector.Key]) == 0 {
				return fmt.Errorf("the Secret %s has no key %s", selector.Name, selector.Key)
			}
			path = writeFile(t, dir, selector.Name, string(secret.Data[selector.Key]))
			return nil
		})
		return path
	}
	endpoint := objectAs[serviceMonitor](t, objects, "ServiceMonitor/syncstate").Spec.Endpoints[0]
	config := fmt.Sprintf(prometheusConfig, endpoint.Scheme, endpoint.HonorLabels, mount(endpoint.Authorization.Credentials),
		endpoint.TLSConfig.ServerName, mount(endpoint.TLSConfig.CA.Secret), replica.Address, cluster.Namespace,
		writeFile(t, dir, "cluster-ca", string(plane.Admin.CAData)), strings.TrimPrefix(plane.Admin.Host, "https://"))

	address, err := cluster.FreeAddress()
	check(t, err)
	process, err := cluster.StartProcess(filepath.Join(dir, "prometheus.log"), "prometheus",
		"--config.file="+writeFile(t, dir, "prometheus.yaml", config), "--storage.tsdb.path="+filepath.Join(dir, "data"),
		// The long lookback lets a query ask what will hold later if nothing changes.
		"--web.listen-address="+address.String(), "--query.lookback-delta=1h")
	check(t, err)
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("the end of Prometheus's log:\n%s", process.LogTail(10))
		}
		process.Kill()
	})
	return &prometheus{url: "http://" + address.String()}
}

type sample struct {
	Labels map[string]string `json:"metric"`
	// Value holds the time and the value.
	Value [2]json.RawMessage `json:"value"`
}

func (s sample) text() string { return strings.Trim(string(s.Value[1]), `"`) }

// awaitSamples waits until an expression, evaluated that far ahead, gives samples that the condition accepts.
func (p *prometheus) awaitSamples(t *testing.T, expression string, ahead time.Duration, condition func([]sample) error) {
	t.Helper()
	eventually(t, func() error {
		response, err := http.PostForm(p.url+"/api/v1/query", url.Values{
			"query": {expression}, "time": {time.Now().Add(ahead).Format(time.RFC3339Nano)},
		})
		if err != nil {
			return err
		}
		defer response.Body.Close()
		var body struct {
			Error string `json:"error"`
			Data  struct {
				Result []sample `json:"result"`
			} `json:"data"`
		}
		if err := json.NewDecoder(response.Body).Decode(&body); err != nil {
			return fmt.Errorf("%s: %w", response.Status, err)
		}
		if body.Error != "" {
			t.Fatalf("%s: %s", expression, body.Error)
		}
		if len(body.Data.Result) == 0 {
			return fmt.Errorf("%s gives nothing, want samples", expression)
		}
		return condition(body.Data.Result)
	})
}
