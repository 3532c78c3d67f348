{{- $name := include "evenhand.name" . }}
{{- $services := include "evenhand.services" . | splitList " " }}
{{- $playing := include "evenhand.valuesOf" (list $ "playing") | fromYaml }}
{{- if not (or $playing.replicas $playing.autoscaling.enabled) }}
{{- $services = without $services "playing" }}
{{- end }}
apiVersion: v1
kind: Pod
metadata:
  {{- include "evenhand.metadata" (list $ "test") | nindent 2 }}
  annotations:
    helm.sh/hook: test
spec:
  {{- include "evenhand.pod" (list $ .Values.defaults) | nindent 2 }}
  restartPolicy: Never
  containers:
    - name: test
      image: {{ include "evenhand.image" . | quote }}
      {{- include "evenhand.container" . | nindent 6 }}
      command: [python, -c, {{ .Files.Get "check.py" | quote }}, {{ $name }}, {{ join ", " $services }}]
      resources:
        requests: {cpu: 10m, memory: 32Mi}
        limits: {memory: 128Mi}
