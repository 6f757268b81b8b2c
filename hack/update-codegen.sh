#!/usr/bin/env bash
# Regenerates every generated file. hack/verify-codegen.sh checks that nothing is left to do.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
module=github.com/syncstate/syncstate
boilerplate=$root/hack/boilerplate.go.txt
cd "$root"

# kube_codegen.sh builds the generators into GOBIN, at the versions that its own go.mod pins.
export GOBIN=${GOBIN:-$root/.local/tools}
go -C hack/tools mod download k8s.io/code-generator
# shellcheck source=/dev/null
source "$(go -C hack/tools list -m -f '{{.Dir}}' k8s.io/code-generator)/kube_codegen.sh"

kube::codegen::gen_helpers --boilerplate "$boilerplate" pkg/apis

kube::codegen::gen_openapi \
  --output-dir pkg/generated/openapi \
  --output-pkg $module/pkg/generated/openapi \
  --output-model-name-file zz_generated.model_name.go \
  --report-filename hack/openapi-violations.list --update-report \
  --boilerplate "$boilerplate" \
  pkg/apis

# Without the schema, the fake clientset cannot track the fields of these types. applyconfiguration-gen
# looks them up by import path, which is why each openapi-model-package tag spells that out.
schema=$(mktemp)
trap 'rm -f "$schema"' EXIT
go run ./hack/modelschema >"$schema"

kube::codegen::gen_client \
  --with-watch --with-applyconfig \
  --applyconfig-openapi-schema "$schema" \
  --output-dir pkg/generated \
  --output-pkg $module/pkg/generated \
  --boilerplate "$boilerplate" \
  pkg/apis

go -C hack/tools install sigs.k8s.io/controller-tools/cmd/controller-gen
"$GOBIN/controller-gen" crd paths=./pkg/apis/config/... output:crd:dir=artifacts/deploy

go run ./hack/catalog -index
go run ./hack/catalog
go run ./hack/manifests
