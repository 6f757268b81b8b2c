entries:
# What it deploys lies in the clusters that it targets.
- group: fleet.cattle.io
  kinds: [GitRepo]
  repositories:
  - {url: "{spec.repo}", revision: "{spec.revision}", branch: "{spec.branch|'master'}"}
