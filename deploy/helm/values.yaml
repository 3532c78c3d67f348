# docs/operations.md is the guide to these. A misspelt one is refused.
image:
  repository: evenhand
  # The chart's appVersion if empty.
  tag: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

# The pages as their users reach them. Links, QR codes, the Ingress and the HTTPRoutes are made from these.
staffUrl: http://127.0.0.1:8080
publicUrl: http://127.0.0.1:8081
# The addresses or networks of the proxies in front, whose X-Forwarded-For is believed.
trustedProxies: []
clusterDomain: cluster.local

# For every service. services.NAME takes the same keys, and wins.
defaults:
  replicas: 2
  resources:
    requests: {cpu: 100m, memory: 192Mi}
    limits: {memory: 1Gi}
  # It needs a metrics server, and takes the place of `replicas`.
  autoscaling:
    enabled: false
    minReplicas: 2
    maxReplicas: 8
    # A replica is one event loop, so the target is a share of one core, whatever it requests.
    averageCpu: 600m
  # The disruption budget.
  maxUnavailable: 1
  # How long a stopping replica goes on serving, unready, while routing catches up.
  drainSeconds: 5
  startupSeconds: 300
  probeTimeoutSeconds: 5
  # Further variables, such as EVENHAND_LOG_LEVEL: debug.
  env: {}
  podAnnotations: {}
  nodeSelector: {}
  tolerations: []
  affinity: {}

services:
  gateway: {}
  recording: {}
  dealing: {}
  display: {}
  # A meet's online games. With replicas: 0, all else works.
  playing: {}
  # Tables play on without these two.
  directing: {replicas: 1}
  scoring: {replicas: 1}

# Set runAsUser, runAsGroup and fsGroup to null where the platform assigns them.
podSecurityContext:
  runAsNonRoot: true
  runAsUser: 10001
  runAsGroup: 10001
  fsGroup: 10001
  fsGroupChangePolicy: OnRootMismatch
  seccompProfile: {type: RuntimeDefault}

# A Secret of your own in place of the generated keys and passwords. It holds each service's Ed25519 NAME.key and
# NAME.crt, vault-key, setup-token, nats-password, redis-admin, redis-backup, and redis-NAME for all but the gateway.
existingSecret: ""

# TLS on gRPC, between the services.
tls:
  enabled: false
  # With ca.crt, tls.crt and tls.key for *.NAMESPACE.svc.cluster.local, which are read at start-up. If empty, the
  # chart makes a certificate for each service, good for ten years.
  existingSecret: ""

redis:
  image: redis:8.2-alpine
  # Past this, writes are refused. Rewriting the log can take as much again, so keep the limit at twice this.
  maxMemory: 1gb
  resources:
    requests: {cpu: 100m, memory: 512Mi}
    limits: {memory: 2Gi}
  storage: {size: 8Gi, className: ""}
  nodeSelector: {}
  tolerations: []
  external:
    # Naming a Secret here turns the chart's Redis off. Its key `url` holds redis://... or rediss://...
    # Percent-encode the user and the password, here and for NATS.
    urlSecret: ""
    # The Secret has a key for each user instead: directing, dealing, recording, scoring, playing, display and backup.
    userPerService: false
    # A Secret with ca.crt, for a private certificate authority.
    caSecret: ""
    cluster: false
    # Replicas that must have a write before it is acknowledged.
    waitReplicas: 0
    # Starts even if Redis is not set to sync every write, or hides its settings.
    allowUnsafe: false

nats:
  image: nats:2.12-alpine
  # 1 or 3. With an external NATS, the stream's replicas. To change it later, first delete the NATS StatefulSet
  # and its claims: no event's data is lost with them.
  replicas: 1
  resources:
    requests: {cpu: 50m, memory: 64Mi}
    limits: {memory: 512Mi}
  storage: {size: 1Gi, className: ""}
  nodeSelector: {}
  tolerations: []
  external:
    # Naming a Secret here turns the chart's NATS off. Its key `url` holds one or more URLs, with commas.
    urlSecret: ""
    caSecret: ""

backup:
  # A cron schedule, for dated backups on the PersistentVolumeClaim of this name.
  schedule: ""
  claimName: ""
  # A scheduled backup that has not finished by then is ended, so that the next can start.
  deadlineSeconds: 1800
  # An idle pod in which to run `evenhand backup` and `evenhand restore`.
  toolbox: false
  # Gives that pod the vault key, which a restore needs. Turn it off afterwards.
  restoring: false
  resources:
    requests: {cpu: 10m, memory: 64Mi}
    limits: {memory: 1Gi}

# The Services in front of the staff and public pages.
web:
  type: ClusterIP
  annotations: {}

ingress:
  enabled: false
  className: ""
  # For a controller that buffers responses in spite of X-Accel-Buffering: streams must pass as they come.
  annotations: {}
  staffTlsSecret: ""
  publicTlsSecret: ""

httpRoute:
  enabled: false
  # Required: the Gateways to attach to.
  parentRefs: []

networkPolicy:
  enabled: true
  # Who may reach the staff and public pages; anyone if empty.
  webFrom: []
  metricsFrom:
    - namespaceSelector:
        matchLabels: {kubernetes.io/metadata.name: monitoring}
  # Where dealing may connect besides DNS and this release, if Redis or NATS is external. Narrow it to them.
  externalEgress:
    - {}

monitoring:
  # These two need the Prometheus Operator.
  serviceMonitor: {enabled: false, interval: 15s, labels: {}}
  alerts: {enabled: false, labels: {}}
  # A ConfigMap that Grafana's sidecar finds by its label.
  dashboards:
    enabled: true
    labels: {grafana_dashboard: "1"}
