{{- range $site := list "staff" "public" }}
{{- $it := list $ $site }}
{{- $backend := print (include "evenhand.name" $) "-" $site }}
{{- if $.Values.ingress.enabled }}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "evenhand.metadata" $it | nindent 2 }}
  {{- with $.Values.ingress.annotations }}
  annotations: {{ toJson . }}
  {{- end }}
spec:
  {{- with $.Values.ingress.className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- with get $.Values.ingress (print $site "TlsSecret") }}
  tls:
    - {secretName: {{ quote . }}, hosts: [{{ include "evenhand.webHost" $it }}]}
  {{- end }}
  rules:
    - host: {{ include "evenhand.webHost" $it }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: {service: {name: {{ $backend }}, port: {name: http}}}
{{- end }}
{{- if $.Values.httpRoute.enabled }}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  {{- include "evenhand.metadata" $it | nindent 2 }}
spec:
  parentRefs: {{ toJson $.Values.httpRoute.parentRefs }}
  hostnames: [{{ include "evenhand.webHost" $it }}]
  rules:
    - backendRefs: [{name: {{ $backend }}, port: 80}]
      # No limit: streams and long polls outlast a gateway's usual one.
      timeouts: {request: 0s}
{{- end }}
{{- end }}
