#!/usr/bin/env bash
# Packs .local/image/apiserver, which make has built. BUILDER chooses docker, podman or buildah.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
image=$1 arch=$2

builder=${BUILDER:-}
if [[ -z $builder ]]; then
  if docker info >/dev/null 2>&1; then
    builder=docker
  elif command -v podman >/dev/null; then
    builder=podman
  elif command -v buildah >/dev/null; then
    builder=buildah
  else
    echo "There is nothing to build an image with: start docker, or install podman or buildah." >&2
    exit 1
  fi
fi
cp LICENSE .local/image/
# Whatever the umask was, the image's user must be able to run it.
chmod a+rX .local/image/*
exec "$builder" build --platform "linux/$arch" --tag "$image" --file hack/Containerfile .local/image
