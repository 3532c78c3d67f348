{{/* Short enough to take any of the chart's suffixes. */}}
{{- define "evenhand.name" -}}
{{- $release := .Release.Name -}}
{{- contains "evenhand" $release | ternary $release (print $release "-evenhand") | trunc 40 | trimSuffix "-" -}}
{{- end }}

{{- define "evenhand.image" -}}
{{ .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}
{{- end }}

{{- define "evenhand.secretName" -}}
{{ .Values.existingSecret | default (print (include "evenhand.name" .) "-secrets") }}
{{- end }}

{{/* With spaces between. `--reuse-values` brings the values of a release that had no playing. */}}
{{- define "evenhand.services" -}}
{{ append (keys .Values.services) "playing" | uniq | sortAlpha | join " " }}
{{- end }}

{{- define "evenhand.releaseLabels" -}}
app.kubernetes.io/name: evenhand
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{/* The templates from here on take (list $ NAME), where NAME is a component or a Secret's key. */}}
{{- define "evenhand.selector" -}}
{{ include "evenhand.releaseLabels" (first .) }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{- define "evenhand.labels" -}}
{{- $root := first . -}}
{{ include "evenhand.selector" . }}
app.kubernetes.io/version: {{ $root.Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ $root.Release.Service }}
{{- end }}

{{/* A service's own values over the defaults, as YAML. */}}
{{- define "evenhand.valuesOf" -}}
{{- $values := (first .).Values -}}
{{ mergeOverwrite (deepCopy $values.defaults) (get $values.services (last .) | default dict) | toYaml }}
{{- end }}

{{- define "evenhand.metadata" -}}
name: {{ include "evenhand.name" (first .) }}-{{ last . }}
namespace: {{ (first .).Release.Namespace | quote }}
labels:
  {{- include "evenhand.labels" . | nindent 2 }}
{{- end }}

{{/* The name in the cluster's DNS of the component's headless Service. */}}
{{- define "evenhand.host" -}}
{{- $root := first . -}}
{{ include "evenhand.name" $root }}-{{ last . }}.{{ $root.Release.Namespace }}.svc.{{ $root.Values.clusterDomain }}
{{- end }}

{{/* The Secret that holds the key. Playing's have one of their own if yours is seen to lack them. */}}
{{- define "evenhand.secretHolding" -}}
{{- $root := first . }}
{{- $name := include "evenhand.secretName" $root }}
{{- if and $root.Values.existingSecret (contains "playing" (last .)) }}
{{- $data := (lookup "v1" "Secret" $root.Release.Namespace $name).data }}
{{- if and $data (not (hasKey $data (last .))) }}
{{- $name = print (include "evenhand.name" $root) "-playing" }}
{{- end }}
{{- end }}
{{- $name }}
{{- end }}

{{- define "evenhand.fromSecret" -}}
{secretKeyRef: {name: {{ include "evenhand.secretHolding" . | quote }}, key: {{ last . }}}}
{{- end }}

{{/* Prefers other nodes for a component's replicas, and still fits on one. */}}
{{- define "evenhand.spread" -}}
topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels:
        {{- include "evenhand.selector" . | nindent 8 }}
{{- end }}

{{/* What every pod has. Takes (list $ VALUES), the values being those with its placement. */}}
{{- define "evenhand.pod" -}}
{{- $root := first . -}}
automountServiceAccountToken: false
enableServiceLinks: false
securityContext:
  {{- toYaml $root.Values.podSecurityContext | nindent 2 }}
{{- with $root.Values.image.pullSecrets }}
imagePullSecrets: {{ toJson . }}
{{- end }}
{{- range $key, $value := pick (last .) "nodeSelector" "tolerations" "affinity" }}
{{- with $value }}
{{ $key }}: {{ toJson . }}
{{- end }}
{{- end }}
{{- end }}

{{- define "evenhand.container" -}}
imagePullPolicy: {{ .Values.image.pullPolicy }}
terminationMessagePolicy: FallbackToLogsOnError
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}
{{- end }}

{{/* Takes redis.storage or nats.storage. */}}
{{- define "evenhand.claim" -}}
volumeClaimTemplates:
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: {{ .size }}}}
      {{- with .className }}
      storageClassName: {{ quote . }}
      {{- end }}
{{- end }}

{{/* The host name of staffUrl or publicUrl. Takes (list $ "staff") or (list $ "public"). */}}
{{- define "evenhand.webHost" -}}
{{- $key := print (last .) "Url" -}}
{{- $host := (urlParse (get (first .).Values $key)).hostname -}}
{{- if regexMatch "^[0-9.]*$|:" $host -}}
{{- fail (printf "An Ingress or HTTPRoute needs a host name in %s, such as https://%s.example.org" $key (last .)) -}}
{{- end -}}
{{- if eq (urlParse (first .).Values.staffUrl).hostname (urlParse (first .).Values.publicUrl).hostname -}}
{{- fail "An Ingress or HTTPRoute needs different host names in staffUrl and publicUrl" -}}
{{- end -}}
{{ $host }}
{{- end }}
