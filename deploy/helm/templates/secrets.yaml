{{- $services := include "evenhand.services" . | splitList " " }}
{{- $name := "secrets" }}
{{- $signers := $services }}
{{- $passwords := list "vault-key" "setup-token" "nats-password" "redis-admin" "redis-backup" }}
{{- range without $services "gateway" }}
{{- $passwords = append $passwords (print "redis-" .) }}
{{- end }}
{{- if .Values.existingSecret }}
{{- /* Yours is never written to. What it lacks for playing is made beside it. */}}
{{- $name = "playing" }}
{{- $signers = eq (include "evenhand.secretHolding" (list $ "playing.key")) .Values.existingSecret | ternary list (list "playing") }}
{{- $passwords = eq (include "evenhand.secretHolding" (list $ "redis-playing")) .Values.existingSecret | ternary list (list "redis-playing") }}
{{- end }}
{{- if or $signers $passwords }}
{{- /* What the cluster already has is kept, and only what is missing is made. */}}
{{- $data := (lookup "v1" "Secret" .Release.Namespace (print (include "evenhand.name" .) "-" $name)).data | default dict }}
{{- range $passwords }}
{{- if not (hasKey $data .) }}
{{- /* Letters only, as they stand in URLs, and NATS would read leading digits as a number. */}}
{{- $_ := set $data . (randAlpha 48 | b64enc) }}
{{- end }}
{{- end }}
{{- range $signers }}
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
  {{- include "evenhand.metadata" (list $ $name) | nindent 2 }}
  annotations:
    # Redis's volume outlives the release, and its deals cannot be read without the vault key.
    helm.sh/resource-policy: keep
data:
  {{- toYaml $data | nindent 2 }}
{{- end }}
{{- if and .Values.tls.enabled (not .Values.tls.existingSecret) }}
{{- $data := (lookup "v1" "Secret" .Release.Namespace (print (include "evenhand.name" .) "-tls")).data | default dict }}
{{- $lacking := list }}
{{- range $services }}
{{- if not (hasKey $data (print . ".key")) }}
{{- $lacking = append $lacking . }}
{{- end }}
{{- end }}
{{- if $lacking }}
{{- /* No authority's key is kept, so a service that comes later has a further one. Running pods keep theirs. */}}
{{- $authority := genCA (empty $data | ternary "Evenhand services" (print "Evenhand " (first $lacking))) 3650 }}
{{- $_ := set $data "ca.crt" (print (get $data "ca.crt" | b64dec) $authority.Cert | b64enc) }}
{{- range $lacking }}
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
{{- with .Values.redis.external }}
{{- if and .urlSecret .userPerService (include "evenhand.valuesOf" (list $ "playing") | fromYaml).replicas }}
{{- $urls := (lookup "v1" "Secret" $.Release.Namespace .urlSecret).data }}
{{- if and $urls (not (hasKey $urls "playing")) }}
{{- fail (printf "Give Redis a user for playing, and put its URL in the Secret %s as `playing`. Or do without online games: set services.playing.replicas=0" .urlSecret) }}
{{- end }}
{{- end }}
{{- end }}
