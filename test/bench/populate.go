package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"path"
	"slices"

	clientv3 "go.etcd.io/etcd/client/v3"
	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/uuid"
	"sigs.k8s.io/yaml"
)

const crdsPath = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions"

// templates is how many of a kind's objects are made through kube-apiserver: one that is synced, and one that is not.
const templates = 2

type object struct {
	metav1.TypeMeta `json:",inline"`
	Metadata        metav1.ObjectMeta `json:"metadata"`
	Spec            objectSpec        `json:"spec"`
	Status          json.RawMessage   `json:"status,omitempty"`
}

type objectSpec struct {
	Settings map[string]string `json:"settings"`
}

// as returns a copy that is the kind's object of that number.
func (o object) as(k kind, i int) object {
	o.APIVersion, o.Kind = k.group+"/v1", k.name
	o.Metadata.Name, o.Metadata.Namespace, o.Metadata.UID, o.Metadata.ResourceVersion = objectName(i), k.namespaceOf(i), uuid.NewUUID(), ""
	o.Metadata.Labels = map[string]string{"app": fmt.Sprint("app-", i%100), "tier": "back"}
	o.Spec.Settings = k.settingsOf(i)
	return o
}

// forEach runs up to limit calls at a time.
func forEach(ctx context.Context, count, limit int, do work) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(limit)
	for i := 0; i < count && ctx.Err() == nil; i++ {
		group.Go(func() error { return do(ctx, i) })
	}
	return group.Wait()
}

// create makes those of the kinds that do not exist yet, with their objects.
func (b *bench) create(ctx context.Context, kinds ...kind) error {
	kinds = slices.DeleteFunc(slices.Clone(kinds), func(k kind) bool { return b.created[k.resource()] })
	if len(kinds) == 0 {
		return nil
	}
	if err := b.define(ctx, kinds); err != nil {
		return err
	}
	progress("creating %d objects", totalObjects(kinds))
	etcd, err := clientv3.New(clientv3.Config{Endpoints: []string{b.cluster.EtcdURL()}})
	if err != nil {
		return err
	}
	defer func() { _ = etcd.Close() }()
	return forEach(ctx, len(kinds), 16, func(ctx context.Context, i int) error { return b.populate(ctx, etcd, kinds[i]) })
}

func totalObjects(kinds []kind) (objects int) {
	for _, k := range kinds {
		objects += k.objects
	}
	return objects
}

// define creates the CRDs, and waits until they are served.
func (b *bench) define(ctx context.Context, kinds []kind) error {
	progress("creating %d CRDs", len(kinds))
	for _, k := range kinds {
		b.created[k.resource()] = true
	}
	if err := forEach(ctx, len(kinds), 8, func(ctx context.Context, i int) error {
		crd, err := yaml.YAMLToJSON([]byte(kinds[i].crd()))
		if err != nil {
			return err
		}
		return b.admin.send(ctx, http.MethodPost, crdsPath, string(crd))
	}); err != nil {
		return err
	}
	return forEach(ctx, len(kinds), 32, func(ctx context.Context, i int) error {
		return eventually(ctx, func(ctx context.Context) error {
			return b.admin.send(ctx, http.MethodGet, kinds[i].targets()+cached, "")
		})
	})
}

// populate makes the first objects as a deployment tool and a controller would. The others are copies of those, with their
// managedFields, and go straight into etcd, which is ten times as fast.
func (b *bench) populate(ctx context.Context, etcd *clientv3.Client, k kind) error {
	if k.objects == 0 {
		return nil
	}
	var originals [templates]object
	for i := range originals {
		var err error
		originals[i], err = b.createOriginal(ctx, k, i)
		if err != nil {
			return err
		}
	}
	if err := forEach(ctx, k.objects-templates, 32, func(ctx context.Context, i int) error {
		i += templates
		data, err := json.Marshal(templateFor(originals, i).as(k, i))
		if err != nil {
			return err
		}
		_, err = etcd.Put(ctx, path.Join("/registry", k.group, k.plural(), k.namespaceOf(i), objectName(i)), string(data))
		return err
	}); err != nil {
		return err
	}
	// A consistent list returns when kube-apiserver's cache has caught up.
	return eventually(ctx, func(ctx context.Context) error {
		return b.admin.send(ctx, http.MethodGet, k.targets()+"?labelSelector=nothing", "")
	})
}

func templateFor(originals [templates]object, i int) object {
	if isUnsynced(i) {
		return originals[1]
	}
	return originals[0]
}

func (b *bench) createOriginal(ctx context.Context, k kind, i int) (created object, err error) {
	manifest, err := json.Marshal(object{}.as(k, i))
	if err != nil {
		return created, err
	}
	if err := b.admin.send(ctx, http.MethodPost, k.targets()+"?fieldManager=deployer", string(manifest)); err != nil {
		return created, err
	}
	if err := b.admin.send(ctx, http.MethodPatch, k.target(i)+"/status?fieldManager=controller", `{"status":`+k.statusOf(i)+`}`); err != nil {
		return created, err
	}
	err = b.admin.decode(ctx, k.target(i), &created)
	return created, err
}
