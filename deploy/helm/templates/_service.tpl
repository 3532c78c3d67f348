{{/* A service's variables and files. Each template takes (list $ SERVICE). */}}

{{- define "evenhand.env" -}}
{{- $root := first . }}
{{- $service := last . -}}
- {name: EVENHAND_HOST, value: 0.0.0.0}
- {name: EVENHAND_INTERNAL_HOST, value: 0.0.0.0}
- {name: EVENHAND_STAFF_URL, value: {{ quote $root.Values.staffUrl }}}
- {name: EVENHAND_PUBLIC_URL, value: {{ quote $root.Values.publicUrl }}}
- {name: EVENHAND_TRUSTED_PROXIES, value: {{ join "," $root.Values.trustedProxies | quote }}}
- {name: EVENHAND_KEYS_DIR, value: /etc/evenhand/keys}
{{- range include "evenhand.services" $root | splitList " " }}
- {name: EVENHAND_PEERS__{{ upper . }}, value: "dns:///{{ include "evenhand.host" (list $root .) }}:50051"}
{{- end }}
{{- if $root.Values.tls.enabled }}
- {name: EVENHAND_TLS_DIR, value: /etc/evenhand/tls}
{{- end }}
{{- if eq $service "dealing" }}
- {name: EVENHAND_VAULT_KEY, valueFrom: {{ include "evenhand.fromSecret" (list $root "vault-key") }}}
{{- else if eq $service "directing" }}
- {name: EVENHAND_SETUP_TOKEN, valueFrom: {{ include "evenhand.fromSecret" (list $root "setup-token") }}}
{{- end }}
{{- if ne $service "gateway" }}
{{ include "evenhand.redisEnv" . }}
{{ include "evenhand.natsEnv" . }}
{{- end }}
{{- end }}

{{- define "evenhand.redisEnv" -}}
{{- $root := first . }}
{{- $service := last . }}
{{- $external := $root.Values.redis.external }}
{{- if $external.urlSecret -}}
- name: EVENHAND_REDIS_URL
  valueFrom:
    secretKeyRef: {name: {{ quote $external.urlSecret }}, key: {{ ternary $service "url" $external.userPerService }}}
- {name: EVENHAND_REDIS_CLUSTER, value: {{ quote $external.cluster }}}
- {name: EVENHAND_REDIS_WAIT_REPLICAS, value: {{ quote $external.waitReplicas }}}
- {name: EVENHAND_ALLOW_UNSAFE_STORE, value: {{ quote $external.allowUnsafe }}}
{{- if $external.caSecret }}
- {name: EVENHAND_REDIS_CA_FILE, value: /etc/evenhand/redis/ca.crt}
{{- end }}
{{- else -}}
- {name: REDIS_PASSWORD, valueFrom: {{ include "evenhand.fromSecret" (list $root (print "redis-" $service)) }}}
- name: EVENHAND_REDIS_URL
  value: redis://{{ $service }}:$(REDIS_PASSWORD)@{{ include "evenhand.host" (list $root "redis") }}:6379
{{- end }}
{{- end }}

{{- define "evenhand.natsEnv" -}}
{{- $root := first . }}
{{- $nats := $root.Values.nats -}}
- {name: EVENHAND_NATS_STREAM_REPLICAS, value: {{ quote $nats.replicas }}}
{{- if $nats.external.urlSecret }}
- {name: EVENHAND_NATS_URL, valueFrom: {secretKeyRef: {name: {{ quote $nats.external.urlSecret }}, key: url}}}
{{- if $nats.external.caSecret }}
- {name: EVENHAND_NATS_CA_FILE, value: /etc/evenhand/nats/ca.crt}
{{- end }}
{{- else }}
- {name: NATS_PASSWORD, valueFrom: {{ include "evenhand.fromSecret" (list $root "nats-password") }}}
- {name: EVENHAND_NATS_URL, value: {{ include "evenhand.natsUrls" (list $root 4222) | quote }}}
{{- end }}
{{- end }}

{{/* Every node of the chart's NATS, with commas. Takes (list $ PORT). */}}
{{- define "evenhand.natsUrls" -}}
{{- $root := first . }}
{{- $port := last . }}
{{- range until (int $root.Values.nats.replicas) }}
{{- if . }},{{ end -}}
nats://evenhand:$(NATS_PASSWORD)@{{ include "evenhand.name" $root }}-nats-{{ . }}.{{ include "evenhand.host" (list $root "nats") }}:{{ $port }}
{{- end }}
{{- end }}

{{/* The sources of /etc/evenhand. Of the private keys, a pod gets only its own service's. */}}
{{- define "evenhand.files" -}}
{{- $root := first . }}
{{- $service := last . -}}
- secret:
    name: {{ include "evenhand.secretHolding" (list $root (print $service ".key")) | quote }}
    items: [{key: {{ $service }}.key, path: keys/{{ $service }}.key}]
- secret:
    name: {{ include "evenhand.secretName" $root | quote }}
    items:
      {{- range without (include "evenhand.services" $root | splitList " ") "playing" }}
      - {key: {{ . }}.crt, path: keys/{{ . }}.crt}
      {{- end }}
{{- /* The others start without it, as a Secret of your own may be from before there was playing. */}}
- secret:
    name: {{ include "evenhand.secretHolding" (list $root "playing.key") | quote }}
    items: [{key: playing.crt, path: keys/playing.crt}]
    optional: true
{{- with $root.Values.tls }}
{{- if .enabled }}
{{- $own := empty .existingSecret | ternary $service "tls" }}
- secret:
    name: {{ .existingSecret | default (print (include "evenhand.name" $root) "-tls") | quote }}
    items:
      - {key: ca.crt, path: tls/ca.crt}
      - {key: {{ $own }}.crt, path: tls/tls.crt}
      - {key: {{ $own }}.key, path: tls/tls.key}
{{- end }}
{{- end }}
{{- range $server, $values := pick $root.Values "redis" "nats" }}
{{- if and $values.external.caSecret (ne $service "gateway") }}
- secret:
    name: {{ quote $values.external.caSecret }}
    items: [{key: ca.crt, path: {{ $server }}/ca.crt}]
{{- end }}
{{- end }}
{{- end }}
