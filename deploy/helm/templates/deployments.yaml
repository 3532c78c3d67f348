{{- range $service := include "evenhand.services" . | splitList " " }}
{{- $it := list $ $service }}
{{- $own := include "evenhand.valuesOf" $it | fromYaml }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "evenhand.metadata" $it | nindent 2 }}
spec:
  {{- if not $own.autoscaling.enabled }}
  replicas: {{ $own.replicas }}
  {{- end }}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels:
      {{- include "evenhand.selector" $it | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "evenhand.labels" $it | nindent 8 }}
      {{- with $own.podAnnotations }}
      annotations: {{ toJson . }}
      {{- end }}
    spec:
      {{- include "evenhand.pod" (list $ $own) | nindent 6 }}
      {{- include "evenhand.spread" $it | nindent 6 }}
      terminationGracePeriodSeconds: {{ add $own.drainSeconds 25 }}
      containers:
        - name: {{ $service }}
          image: {{ include "evenhand.image" $ | quote }}
          {{- include "evenhand.container" $ | nindent 10 }}
          args: [serve, {{ $service }}]
          env:
            {{- include "evenhand.env" $it | nindent 12 }}
            - {name: EVENHAND_DRAIN_SECONDS, value: {{ quote $own.drainSeconds }}}
            {{- range $name, $value := $own.env }}
            - {name: {{ quote $name }}, value: {{ kindIs "string" $value | ternary $value (toJson $value) | quote }}}
            {{- end }}
          ports:
            - {name: grpc, containerPort: 50051}
            - {name: metrics, containerPort: 9090}
            {{- with get (dict "gateway" 8080 "display" 8081) $service }}
            - {name: http, containerPort: {{ . }}}
            {{- end }}
          # Has it loaded? Does its event loop turn? Should it get work?
          startupProbe:
            tcpSocket: {port: metrics}
            periodSeconds: 1
            failureThreshold: {{ $own.startupSeconds }}
          livenessProbe:
            httpGet: {path: /livez, port: metrics}
            periodSeconds: 10
            timeoutSeconds: {{ $own.probeTimeoutSeconds }}
            failureThreshold: 6
          readinessProbe:
            httpGet: {path: /readyz, port: metrics}
            periodSeconds: 2
            timeoutSeconds: {{ $own.probeTimeoutSeconds }}
            failureThreshold: 3
          resources: {{ toJson $own.resources }}
          volumeMounts:
            - {name: files, mountPath: /etc/evenhand, readOnly: true}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: files
          projected:
            defaultMode: 0440
            sources:
              {{- include "evenhand.files" $it | nindent 14 }}
        - {name: tmp, emptyDir: {sizeLimit: 1Gi}}
{{- end }}
