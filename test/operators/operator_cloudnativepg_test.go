//go:build linux

package operators

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/syncstate/syncstate/hack/cluster"
	"github.com/syncstate/syncstate/hack/node"
)

func init() {
	register(&operator{
		project: "cloudnative-pg", outsideCI: true, module: "cloudnative-pg", conda: []string{"postgresql=18.6"},
		crds:  []moduleFiles{{"github.com/cloudnative-pg/cloudnative-pg", "config/crd/bases/*.yaml"}},
		start: startCloudNativePG,
	})
	tell("cloudnative-pg", stories{"cluster": postgresClusterStory, "database": postgresDatabaseStory})
}

const (
	managerImage = "localhost/cloudnative-pg:1"
	// The operator reads PostgreSQL's version from a tag. The two images are alike but for that.
	postgresImage, nextPostgresImage = "localhost/postgres:18.5", "localhost/postgres:18.6"
)

// startCloudNativePG installs the defaulting webhook but not the validating one, so that the controller meets a bad spec.
func startCloudNativePG(ctx context.Context, o *operator) error {
	const address = "127.0.0.1:8170"
	manager, managerErr := o.fetched.find("manager")
	serving, servingErr := cluster.ServingCertificate(plane.CA)
	if err := errors.Join(managerErr, servingErr); err != nil {
		return err
	}
	_, err := plane.Kubectl(ctx, fmt.Sprintf(`{apiVersion: admissionregistration.k8s.io/v1, kind: MutatingWebhookConfiguration, metadata: {name: cnpg},
  webhooks: [{name: mcluster.cnpg.io, admissionReviewVersions: [v1], sideEffects: None,
    clientConfig: {url: "https://%s/mutate-postgresql-cnpg-io-v1-cluster", caBundle: %s},
    rules: [{apiGroups: [postgresql.cnpg.io], apiVersions: [v1], resources: [clusters], operations: [CREATE, UPDATE]}]}]}`,
		address, base64.StdEncoding.EncodeToString(plane.Admin.CAData)), "apply", "--filename=-")
	if err := errors.Join(
		err, cluster.WriteKeyPair(filepath.Join(o.dir(), "apiserver"), serving), loadPostgresImages(ctx, o),
		machine.LoadImage(ctx, node.Image{Name: managerImage, Program: manager}),
		// The operator compares its instances' program with this file.
		os.Mkdir(filepath.Join(o.dir(), "operator"), 0o700), os.Symlink(manager, filepath.Join(o.dir(), "operator", "manager_"+runtime.GOARCH)),
	); err != nil {
		return err
	}
	return o.run(ctx, program{
		name: "cloudnative-pg", binary: "manager", listens: address,
		args: []string{"controller", "--webhook-port=8170", "--metrics-bind-address=0"},
		env:  []string{"OPERATOR_NAMESPACE=default", "OPERATOR_IMAGE_NAME=" + managerImage, "WEBHOOK_CERT_DIR=" + o.dir()},
	})
}

func loadPostgresImages(ctx context.Context, o *operator) error {
	postgres, err := o.fetched.find("postgres")
	if err != nil {
		return err
	}
	root, bin := filepath.Join(o.dir(), "image"), filepath.Dir(postgres)
	if _, err := output(ctx, plane.Root, "hack/operators/postgres-root.sh", root, filepath.Dir(bin)); err != nil {
		return err
	}
	for _, name := range []string{postgresImage, nextPostgresImage} {
		if err := machine.LoadImage(ctx, node.Image{Name: name, Root: root, Env: []string{"PATH=" + bin + ":/bin"}}); err != nil {
			return err
		}
	}
	return nil
}

// postgresCluster provides a volume, and returns the manifest of a Cluster. It has one instance, since replicas need DNS.
func (s *story) postgresCluster() string {
	s.Helper()
	s.apply(fmt.Sprintf(`{apiVersion: v1, kind: PersistentVolume, metadata: {name: %s}, spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce],
  storageClassName: %[1]s, local: {path: %s},
  nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: Exists}]}]}}}}`, s.namespace, s.volumeDir()))
	return fmt.Sprintf(`{apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {name: db}, spec: {instances: 1, imageName: %q,
  storage: {size: 1Gi, storageClass: %s}, postgresql: {parameters: {work_mem: 5MB}}}}`, postgresImage, s.namespace)
}

func (s *story) volumeDir() string {
	s.Helper()
	dir, err := os.MkdirTemp(s.operator.dir(), "volume")
	s.check(err)
	return dir
}

// answers holds when PostgreSQL gives an answer to a query.
func (s *story) answers(query, want string) truth {
	return func(ctx context.Context) error {
		printed, err := plane.Kubectl(ctx, "", "exec", "--namespace="+s.namespace, "db-1", "--container=postgres", "--", "psql", "-Atc", query)
		if got := strings.TrimSpace(printed); err == nil && got != want {
			return fmt.Errorf("%s gives %q", query, got)
		}
		return err
	}
}

func postgresClusterStory(s *story) {
	const loop = "cnpg.io/reconciliationLoop"
	s.follow(subject{"clusters.v1.postgresql.cnpg.io", s.namespace, "db"})
	sets := func(parameter string) string { return "spec: {postgresql: {parameters: {" + parameter + "}}}" }
	runsNextImage := func(ctx context.Context) error {
		printed, err := plane.Kubectl(ctx, "", "get", "--namespace="+s.namespace, "pod/db-1", "--output=jsonpath={.spec.containers[0].image}")
		return errors.Join(err, holds(printed, nextPostgresImage), s.answers("select 1", "1")(ctx))
	}
	connections := func(count string) truth { return s.answers("show max_connections", count) }
	s.play(
		act{name: "create", change: s.create(s.postgresCluster()), want: succeeds, truth: s.answers("show work_mem", "5MB")},
		act{name: "edit that reloads", change: s.edit(sets("work_mem: 6MB")), want: unproven, truth: s.answers("show work_mem", "6MB")},
		act{name: "edit that restarts", change: s.edit(sets("max_connections: '101'")), want: unproven, truth: connections("101")},
		act{name: "new image", change: s.edit("spec: {imageName: '" + nextPostgresImage + "'}"), want: succeeds, truth: runsNextImage},
		act{name: "idle edit", change: s.edit("spec: {description: idle}"), want: unproven, truth: connections("101")},
		act{name: "broken edit", change: s.edit("spec: {minSyncReplicas: 5}"), want: fails, says: []string{"minSyncReplicas"}},
		act{name: "fix", change: s.edit("spec: {minSyncReplicas: 0, postgresql: {parameters: {max_connections: '102'}}}"), want: recovers, truth: connections("102")},
		act{
			name: "suspend", change: s.edit("{metadata: {annotations: {" + loop + ": disabled}}, " + sets("max_connections: '103'") + "}"),
			want: waits, truth: connections("103"),
		},
		act{name: "resume", change: s.edit("metadata: {annotations: {" + loop + ": null}}"), continues: true, want: unproven, truth: connections("103")},
		act{name: "delete", change: s.delete(), want: vanishes, truth: s.subjectIsGone},
	)
}

func postgresDatabaseStory(s *story) {
	s.apply(s.postgresCluster())
	s.follow(subject{"databases.v1.postgresql.cnpg.io", s.namespace, "shop"})
	allows := func(connections string) truth {
		return s.answers("select datconnlimit from pg_database where datname = 'shop'", connections)
	}
	create := s.create("{apiVersion: postgresql.cnpg.io/v1, kind: Database, spec: {cluster: {name: db}, name: shop, owner: app, connectionLimit: 1}}")
	s.play(
		act{name: "create", change: create, want: succeeds, truth: allows("1")},
		act{name: "healthy edit", change: s.edit("spec: {connectionLimit: 2}"), want: succeeds, truth: allows("2")},
		act{name: "idle edit", change: s.edit("spec: {databaseReclaimPolicy: delete}"), want: succeeds, truth: allows("2")},
		act{name: "broken edit", change: s.edit("spec: {owner: nobody}"), want: fails, says: []string{"nobody"}},
		act{name: "fix", change: s.edit("spec: {owner: app, connectionLimit: 3}"), want: recovers, truth: allows("3")},
		act{name: "delete", change: s.delete(), want: vanishes, truth: allows("")},
	)
}
