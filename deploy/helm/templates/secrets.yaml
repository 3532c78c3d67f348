{{- $services := keys .Values.services | sortAlpha }}
{{- if not .Values.existingSecret }}
{{- /* What the cluster already has is kept, and only what is missing is made. */}}
{{- $data := (lookup "v1" "Secret" .Release.Namespace (include "evenhand.secretName" .)).data | default dict }}
{{- $passwords := list "vault-key" "setup-token" "nats-password" "redis-admin" "redis-backup" }}
{{- range without $services "gateway" }}
{{- $passwords = append $passwords (print "redis-" .) }}
{{- end }}
{{- range $passwords }}
{{- if not (hasKey $data .) }}
{{- /* Letters only, as they stand in URLs, and NATS would read leading digits as a number. */}}
{{- $_ := set $data . (randAlpha 48 | b64enc) }}
{{- end }}
{{- end }}
{{- range $services }}
{{- if not (hasKey $data (print . ".key")) }}
{{- /* The certificate only carries the public key: its dates and its signature are never read. */}}
{{- $pair := genSelfSignedCertWithKey . nil nil 36500 (genPrivateKey "ed25519") }}
{{- $_ := set $data (print . ".key") (b64enc $pair.Key) }}
{{- $_ := set $data (print . ".crt") (b64enc $pair.Cert) }}
{{- end }}
{{- end }}
---
apiVersion: v1
kind: Secret
metadata:
  {{- include "evenhand.metadata" (list $ "secrets") | nindent 2 }}
  annotations:
    # Redis's volume outlives the release, and its deals cannot be read without the vault key.
    helm.sh/resource-policy: keep
data:
  {{- toYaml $data | nindent 2 }}
{{- end }}
{{- if and .Values.tls.enabled (not .Values.tls.existingSecret) }}
{{- $data := (lookup "v1" "Secret" .Release.Namespace (print (include "evenhand.name" .) "-tls")).data }}
{{- if not $data }}
{{- $authority := genCA "Evenhand services" 3650 }}
{{- $data = dict "ca.crt" (b64enc $authority.Cert) }}
{{- range $services }}
{{- $pair := genSignedCertWithKey . nil (list (include "evenhand.host" (list $ .))) 3650 $authority (genPrivateKey "ecdsa") }}
{{- $_ := set $data (print . ".key") (b64enc $pair.Key) }}
{{- $_ := set $data (print . ".crt") (b64enc $pair.Cert) }}
{{- end }}
{{- end }}
---
apiVersion: v1
kind: Secret
metadata:
  {{- include "evenhand.metadata" (list $ "tls") | nindent 2 }}
data:
  {{- toYaml $data | nindent 2 }}
{{- end }}
