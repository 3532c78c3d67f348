{{/* The release's pods of some components. Takes (list $ COMPONENTS). */}}
{{- define "evenhand.pods" -}}
podSelector:
  matchLabels:
    {{- include "evenhand.releaseLabels" (first .) | nindent 4 }}
  matchExpressions:
    - {key: app.kubernetes.io/component, operator: In, values: {{ toJson (last .) }}}
{{- end }}

{{- if .Values.networkPolicy.enabled }}
{{- $policy := .Values.networkPolicy }}
{{- $services := include "evenhand.services" . | splitList " " }}
{{- $stateful := without $services "gateway" }}
{{- /* As in tests/system/calls.md, earlier releases' calls included. All services call those that are not named. */}}
{{- $callers := dict "dealing" (list "directing" "display" "gateway" "recording" "scoring") "gateway" (list "gateway") "display" list }}
{{- $_ := set $callers "scoring" (without $services "playing") }}
{{- $_ := set $callers "playing" (list "directing" "display" "gateway" "playing") }}
{{- range $service := $services }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "evenhand.metadata" (list $ $service) | nindent 2 }}
spec:
  {{- include "evenhand.pods" (list $ (list $service)) | nindent 2 }}
  policyTypes: [Ingress{{ if eq $service "dealing" }}, Egress{{ end }}]
  ingress:
    - ports: [{port: metrics}]
      from:
        - {{ include "evenhand.pods" (list $ (list "test")) | indent 10 | trim }}
        {{- range $policy.metricsFrom }}
        - {{ toJson . }}
        {{- end }}
    {{- with dig $service $services $callers }}
    - ports: [{port: grpc}]
      from:
        - {{ include "evenhand.pods" (list $ .) | indent 10 | trim }}
    {{- end }}
    {{- if has $service (list "gateway" "display") }}
    - ports: [{port: http}]
      {{- with $policy.webFrom }}
      from:
        - {{ include "evenhand.pods" (list $ (list "test")) | indent 10 | trim }}
        {{- range . }}
        - {{ toJson . }}
        {{- end }}
      {{- end }}
    {{- end }}
  {{- if eq $service "dealing" }}
  egress:
    - ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
    - to:
        - {{ include "evenhand.pods" (list $ (list "directing" "recording" "scoring" "redis" "nats")) | indent 10 | trim }}
    {{- if or $.Values.redis.external.urlSecret $.Values.nats.external.urlSecret }}
    {{- range $policy.externalEgress }}
    - {{ toJson . }}
    {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
{{- range $server, $values := pick .Values "redis" "nats" }}
{{- if not $values.external.urlSecret }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "evenhand.metadata" (list $ $server) | nindent 2 }}
spec:
  {{- include "evenhand.pods" (list $ (list $server)) | nindent 2 }}
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: {{ $server }}}]
      from:
        - {{ include "evenhand.pods" (list $ (eq $server "redis" | ternary (append $stateful "backup") $stateful)) | indent 10 | trim }}
    {{- if eq $server "nats" }}
    - ports: [{port: routes}]
      from:
        - {{ include "evenhand.pods" (list $ (list "nats")) | indent 10 | trim }}
    {{- end }}
{{- end }}
{{- end }}
{{- end }}
