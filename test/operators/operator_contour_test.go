//go:build linux

package operators

import (
	"context"
	"errors"
	"os"
	"path/filepath"
)

const contourDebug = "127.0.0.1:8141"

func init() {
	const module = "github.com/projectcontour/contour"
	register(&operator{
		project: "gateway-api", outsideCI: true,
		module: "extra-older", tool: module + "/cmd/contour",
		crds:  []moduleFiles{{module, "examples/contour/01-crds.yaml"}, {module, "examples/gateway/00-crds.yaml"}},
		start: startContour,
	})
	tell("gateway-api", stories{"httproute": httpRouteStory})
}

const contourGateway = `
apiVersion: v1
kind: List
items:
- {apiVersion: gateway.networking.k8s.io/v1, kind: GatewayClass, metadata: {name: contour}, spec: {controllerName: projectcontour.io/gateway-controller}}
- apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: contour, namespace: default}
  spec: {gatewayClassName: contour, listeners: [{name: http, protocol: HTTP, port: 80, allowedRoutes: {namespaces: {from: All}}}]}
`

func startContour(ctx context.Context, o *operator) error {
	if _, err := plane.Kubectl(ctx, contourGateway, "create", "--filename=-"); err != nil {
		return err
	}
	config := filepath.Join(o.dir(), "contour.yaml")
	if err := os.WriteFile(config, []byte("gateway: {gatewayRef: {namespace: default, name: contour}}"), 0o600); err != nil {
		return err
	}
	return o.run(ctx, program{name: "contour", listens: contourDebug, args: []string{
		"serve", "--insecure", "--disable-leader-election", "--kubeconfig=" + plane.Kubeconfig, "--config-path=" + config,
		"--xds-address=127.0.0.1", "--xds-port=8140", "--debug-http-port=8141", "--http-port=8142", "--health-port=8142",
	}})
}

// A route is in effect once Contour's graph, from which it configures its proxies, leads to the backend.
func httpRouteStory(s *story) {
	s.follow(subject{"httproutes.v1.gateway.networking.k8s.io", s.namespace, "shop"})
	leadsTo := func(service string) truth {
		return func(ctx context.Context) error {
			graph, err := output(ctx, "", "curl", "--silent", "--fail", "http://"+contourDebug+"/debug/dag")
			return errors.Join(err, holds(graph, s.namespace+"/"+service))
		}
	}
	addService := func(name string) { s.kubectl("create", "service", "clusterip", name, "--tcp=80") }
	backend := func(name string) string { return "rules: [{backendRefs: [{name: " + name + ", port: 80}]}]" }
	for _, name := range []string{"first", "second", "third"} {
		addService(name)
	}
	create := s.create(`{apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute,
  spec: {parentRefs: [{namespace: default, name: contour}], ` + backend("first") + "}}")
	s.play(
		act{name: "create", change: create, want: succeeds, truth: leadsTo("first")},
		act{name: "healthy edit", change: s.edit("spec: {" + backend("second") + "}"), want: succeeds, truth: leadsTo("second")},
		act{name: "idle edit", change: s.edit("spec: {hostnames: [shop.example]}"), want: succeeds, truth: leadsTo("second")},
		act{name: "broken edit", change: s.edit("spec: {" + backend("missing") + "}"), want: fails, says: []string{"missing"}},
		act{name: "fix", change: s.edit("spec: {" + backend("third") + "}"), want: recovers, truth: leadsTo("third")},
		act{name: "name a missing Service", change: s.edit("spec: {" + backend("late") + "}"), want: fails, says: []string{"late"}},
		act{name: "retry", change: func() { addService("late") }, continues: true, want: recovers, truth: leadsTo("late")},
		act{name: "name a missing Gateway", change: s.edit("spec: {parentRefs: [{name: missing}]}"), want: waits},
		act{name: "delete", change: s.delete(), want: vanishes, truth: s.subjectIsGone},
	)
}
