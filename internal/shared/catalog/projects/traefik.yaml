title: Traefik
entries:
- group: traefik.io
  kinds:
  - IngressRoute
  - IngressRouteTCP
  - IngressRouteUDP
  - Middleware
  - MiddlewareTCP
  - ServersTransport
  - ServersTransportTCP
  - TLSOption
  - TLSStore
  - TraefikService
  proof: Existence
  caveats: &caveats
  - Traefik reports errors only in its log and its dashboard.
# Traefik 2 has the same kinds in this group.
- group: traefik.containo.us
  proof: Existence
  caveats: *caveats
