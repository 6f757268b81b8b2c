name: syncstate wait
description: Wait until a change is live in a Kubernetes cluster, and say why if it is not.
branding: {icon: check-circle, color: blue}
inputs:
  args:
    description: The arguments of `kubectl syncstate wait`. Each line is one argument, or a flag and its value. No shell reads them.
    required: true
  version:
    description: The release of the plugin, such as v1.0.0. The default is the ref by which the workflow uses this action.
  sha256:
    description: The checksum that the release's archive must have. The default is the one in the release's SHA256SUMS.
  download-url:
    description: Where the releases are, each in a folder named for its version.
    default: https://github.com/syncstate/syncstate/releases/download
outputs:
  exit-code:
    description: The exit code of the wait.
    value: ${{ steps.wait.outputs.exit-code }}
runs:
  using: composite
  steps:
  # Inputs go through the environment. In the text of a script they would be code.
  - id: wait
    shell: bash
    run: bash "$GITHUB_ACTION_PATH/hack/action.sh"
    env:
      INPUT_ARGS: ${{ inputs.args }}
      INPUT_VERSION: ${{ inputs.version }}
      INPUT_SHA256: ${{ inputs.sha256 }}
      INPUT_DOWNLOAD_URL: ${{ inputs.download-url }}
      ACTION_REF: ${{ github.action_ref }}
