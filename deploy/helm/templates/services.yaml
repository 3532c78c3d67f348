{{- range $service := include "evenhand.services" . | splitList " " }}
---
# Headless, so that each caller has every replica's address, and hashes an event to one of them.
apiVersion: v1
kind: Service
metadata:
  {{- include "evenhand.metadata" (list $ $service) | nindent 2 }}
spec:
  clusterIP: None
  # A replica takes no connection until it is ready, and sends its callers on when it stops. A name with
  # no address, though, makes gRPC wait for up to two minutes before it looks again.
  publishNotReadyAddresses: true
  selector:
    {{- include "evenhand.selector" (list $ $service) | nindent 4 }}
  ports:
    - {name: grpc, port: 50051, targetPort: grpc}
    - {name: metrics, port: 9090, targetPort: metrics}
{{- end }}
{{- range $site, $service := dict "staff" "gateway" "public" "display" }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "evenhand.metadata" (list $ $site) | nindent 2 }}
  {{- with $.Values.web.annotations }}
  annotations: {{ toJson . }}
  {{- end }}
spec:
  type: {{ $.Values.web.type }}
  {{- if ne $.Values.web.type "ClusterIP" }}
  # Limits go by the client's address, which this keeps.
  externalTrafficPolicy: Local
  {{- end }}
  selector:
    {{- include "evenhand.selector" (list $ $service) | nindent 4 }}
  ports:
    - {name: http, port: 80, targetPort: http}
{{- end }}
