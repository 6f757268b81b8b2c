name: release
on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+", "v[0-9]+.[0-9]+.[0-9]+-*"]
permissions:
  contents: read
jobs:
  ci:
    uses: ./.github/workflows/ci.yaml
  publish:
    needs: ci
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: write
      packages: write
    env:
      VERSION: ${{ github.ref_name }}
    steps:
    - uses: actions/checkout@v4
      with:
        persist-credentials: false
    - uses: actions/setup-go@v5
      with:
        go-version: "1.26"
        # A release is built from the source alone.
        cache: false
    - uses: azure/setup-helm@v4
    - name: Build
      # A registry takes names in lower case.
      run: >-
        make dist IMAGE_REPOSITORY="ghcr.io/${GITHUB_REPOSITORY,,}"
        DOWNLOAD_URL="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$VERSION"
    - name: Push the image and the chart
      env:
        TOKEN: ${{ github.token }}
      run: |
        skopeo login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
        skopeo copy --all "oci-archive:dist/syncstate_${VERSION}_image.tar" "docker://ghcr.io/${GITHUB_REPOSITORY,,}:$VERSION"
        helm registry login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
        helm push "dist/syncstate-${VERSION#v}.tgz" "oci://ghcr.io/${GITHUB_REPOSITORY_OWNER,,}/charts"
    # This comes last, so that nobody finds an install.yaml whose image is missing.
    - name: Create the release
      env:
        GH_TOKEN: ${{ github.token }}
        PRERELEASE: ${{ contains(github.ref_name, '-') }}
      run: gh release create "$VERSION" dist/* --verify-tag --generate-notes --prerelease="$PRERELEASE"
