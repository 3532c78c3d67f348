{{- range $service := include "evenhand.services" . | splitList " " }}
{{- $it := list $ $service }}
{{- $own := include "evenhand.valuesOf" $it | fromYaml }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "evenhand.metadata" $it | nindent 2 }}
spec:
  maxUnavailable: {{ $own.maxUnavailable }}
  selector:
    matchLabels:
      {{- include "evenhand.selector" $it | nindent 6 }}
{{- if $own.autoscaling.enabled }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  {{- include "evenhand.metadata" $it | nindent 2 }}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: {{ include "evenhand.name" $ }}-{{ $service }}}
  minReplicas: {{ $own.autoscaling.minReplicas }}
  maxReplicas: {{ $own.autoscaling.maxReplicas }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: AverageValue, averageValue: {{ quote $own.autoscaling.averageCpu }}}
  behavior:
    # A break between sessions is no reason to shrink.
    scaleDown: {stabilizationWindowSeconds: 1800}
{{- end }}
{{- end }}
