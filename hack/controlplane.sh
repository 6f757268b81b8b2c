#!/usr/bin/env bash
# Prints a directory that holds etcd, kube-apiserver, kube-controller-manager and kubectl, and the further programs of
# Kubernetes that are given as arguments.
#
# CONTROL_PLANE chooses where they come from. Unset, it is the first of these that is at hand:
#   assets  the directory $KUBEBUILDER_ASSETS; what that lacks comes from the next source
#   conda   Kubernetes 1.34.3 from conda-forge, through micromamba
#   source  the Kubernetes of hack/controlplane/go.mod, built from Go modules
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=${SYNCSTATE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/syncstate}
conda_version=1.34.3

module_version() { awk -v module="$1" '$1 == module { print $2 } $2 == module && $1 == "require" { print $3 }' "$root/hack/controlplane/go.mod"; }

# Each of these prints the path of one binary, after making it if need be.
from_source() {
  local name=$1 package=k8s.io/kubernetes/cmd/$1 version minor ldflags="-s -w"
  if [[ $name == etcd ]]; then package=go.etcd.io/etcd/server/v3; fi
  version=$(module_version "${package%/cmd/*}")
  local binary=$cache/$name-$version/$name
  if [[ ! -x $binary ]]; then
    echo "Building $name $version from Go modules, once." >&2
    minor=${version#v1.}
    for stamp in k8s.io/component-base/version k8s.io/client-go/pkg/version; do
      ldflags+=" -X $stamp.gitVersion=$version -X $stamp.gitMajor=1 -X $stamp.gitMinor=${minor%.*}"
    done
    CGO_ENABLED=0 go -C "$root/hack/controlplane" build -trimpath -buildvcs=false -ldflags "$ldflags" -o "$binary.$$" "$package" >&2 || return
    mv "$binary.$$" "$binary"
  fi
  echo "$binary"
}

from_conda() {
  # conda-forge's etcd is too old for this Kubernetes.
  if [[ $1 == etcd ]]; then
    from_source etcd
    return
  fi
  local prefix=$cache/conda-$conda_version
  if [[ ! -e $prefix/.complete ]]; then
    echo "Installing Kubernetes $conda_version from conda-forge, once." >&2
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
      "kubernetes-server=$conda_version" "kubernetes-client=$conda_version" >&2 || {
      echo "That failed. CONTROL_PLANE=source builds Kubernetes with Go alone." >&2
      return 1
    }
    touch "$prefix/.complete"
  fi
  echo "$prefix/bin/$1"
}

from_assets() {
  if [[ -x $KUBEBUILDER_ASSETS/$1 ]]; then
    echo "$(cd "$KUBEBUILDER_ASSETS" && pwd)/$1"
  else
    "from_$fallback" "$1"
  fi
}

fallback=source
if command -v micromamba >/dev/null; then fallback=conda; fi
choice=${CONTROL_PLANE:-${KUBEBUILDER_ASSETS:+assets}}
choice=${choice:-$fallback}
case $choice in
  conda | source) ;;
  assets)
    if [[ ! -x ${KUBEBUILDER_ASSETS:-}/kube-apiserver ]]; then
      echo "KUBEBUILDER_ASSETS (${KUBEBUILDER_ASSETS:-unset}) holds no kube-apiserver: correct it, or set CONTROL_PLANE to conda or source." >&2
      exit 1
    fi
    ;;
  *)
    echo "CONTROL_PLANE is '$choice' and must be assets, conda or source." >&2
    exit 1
    ;;
esac

links=$root/.local/controlplane/$choice
mkdir -p "$links" "$cache"
for name in etcd kube-apiserver kube-controller-manager kubectl "$@"; do
  binary=$("from_$choice" "$name")
  ln -sf "$binary" "$links/$name"
done
echo "$links"
