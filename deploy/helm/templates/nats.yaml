{{- define "evenhand.natsConfig" -}}
server_name: $POD_NAME
port: 4222
http_port: 8222
authorization { user: evenhand, password: $NATS_PASSWORD }
jetstream { store_dir: /data }
{{- if gt (int .Values.nats.replicas) 1 }}
cluster {
  name: evenhand
  port: 6222
  no_advertise: true
  authorization { user: evenhand, password: $NATS_PASSWORD }
  routes: $NATS_ROUTES
}
{{- end }}
{{- end }}
{{- if not .Values.nats.external.urlSecret }}
{{- $it := list $ "nats" }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "evenhand.metadata" $it | nindent 2 }}
data:
  nats.conf: |
    {{- include "evenhand.natsConfig" . | nindent 4 }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "evenhand.metadata" $it | nindent 2 }}
spec:
  clusterIP: None
  # The nodes must find each other before any is ready.
  publishNotReadyAddresses: true
  selector:
    {{- include "evenhand.selector" $it | nindent 4 }}
  ports:
    - {name: nats, port: 4222, targetPort: nats}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "evenhand.metadata" $it | nindent 2 }}
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      {{- include "evenhand.selector" $it | nindent 6 }}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  {{- include "evenhand.metadata" $it | nindent 2 }}
spec:
  serviceName: {{ include "evenhand.name" . }}-nats
  replicas: {{ .Values.nats.replicas }}
  podManagementPolicy: Parallel
  selector:
    matchLabels:
      {{- include "evenhand.selector" $it | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "evenhand.selector" $it | nindent 8 }}
      annotations:
        checksum/config: {{ include "evenhand.natsConfig" . | sha256sum }}
    spec:
      {{- include "evenhand.pod" (list $ .Values.nats) | nindent 6 }}
      {{- include "evenhand.spread" $it | nindent 6 }}
      containers:
        - name: nats
          image: {{ quote .Values.nats.image }}
          {{- include "evenhand.container" . | nindent 10 }}
          command: [nats-server, --config, /etc/nats/nats.conf]
          env:
            - {name: POD_NAME, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
            - {name: NATS_PASSWORD, valueFrom: {{ include "evenhand.fromSecret" (list $ "nats-password") }}}
            - {name: NATS_ROUTES, value: {{ include "evenhand.natsUrls" (list $ 6222) | splitList "," | toJson | quote }}}
          ports:
            - {name: nats, containerPort: 4222}
            - {name: routes, containerPort: 6222}
            - {name: monitor, containerPort: 8222}
          startupProbe:
            tcpSocket: {port: monitor}
            periodSeconds: 1
            failureThreshold: 300
          livenessProbe:
            httpGet: {path: /varz, port: monitor}
            timeoutSeconds: 10
            failureThreshold: 6
          readinessProbe:
            httpGet: {path: "/healthz?js-server-only=true", port: monitor}
            periodSeconds: 3
            timeoutSeconds: 10
          resources: {{ toJson .Values.nats.resources }}
          volumeMounts:
            - {name: config, mountPath: /etc/nats, readOnly: true}
            - {name: data, mountPath: /data}
      volumes:
        - {name: config, configMap: {name: {{ include "evenhand.name" . }}-nats}}
  {{- include "evenhand.claim" .Values.nats.storage | nindent 2 }}
{{- end }}
