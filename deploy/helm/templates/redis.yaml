{{- if not .Values.redis.external.urlSecret }}
{{- $it := list $ "redis" }}
{{- $users := append (without (include "evenhand.services" . | splitList " ") "gateway") "backup" }}
apiVersion: v1
kind: Service
metadata:
  {{- include "evenhand.metadata" $it | nindent 2 }}
spec:
  clusterIP: None
  selector:
    {{- include "evenhand.selector" $it | nindent 4 }}
  ports:
    - {name: redis, port: 6379, targetPort: redis}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  {{- include "evenhand.metadata" $it | nindent 2 }}
spec:
  serviceName: {{ include "evenhand.name" . }}-redis
  replicas: 1
  selector:
    matchLabels:
      {{- include "evenhand.selector" $it | nindent 6 }}
  template:
    metadata:
      # No version among them: a new Evenhand is no reason to restart the store.
      labels:
        {{- include "evenhand.selector" $it | nindent 8 }}
    spec:
      {{- include "evenhand.pod" (list $ .Values.redis) | nindent 6 }}
      containers:
        - name: redis
          image: {{ quote .Values.redis.image }}
          {{- include "evenhand.container" . | nindent 10 }}
          # So that `kubectl describe` shows why it stopped, as on a damaged append-only file.
          terminationMessagePolicy: FallbackToLogsOnError
          command: [redis-server]
          args: [
            --dir, /data, --save, "", --appendonly, "yes", --appendfsync, always,
            --maxmemory, {{ quote .Values.redis.maxMemory }}, --maxmemory-policy, noeviction,
            {{- /* Off, yet with every right: Redis replays its log as this user, and drops what it may not do. */}}
            --user, default, "off", resetpass, "~*", "&*", +@all,
            {{- range $users }}
            --user, {{ . }}, "on", ">$(PASSWORD_{{ upper . }})", "~evenhand:{{ if ne . "backup" }}{{ . }}:{{ end }}*",
            +@connection, +@string, +@list, +@set, +@hash, -@dangerous,
            +exists, +unlink, +eval, +evalsha, +wait, "+config|get", "+cluster|slots",
            {{- if eq . "directing" }}
            {{- /* To rid Redis's files of erased contact details. */}}
            +info, +bgrewriteaof, +bgsave,
            {{- else if eq . "playing" }}
            {{- /* If the Secret lacks this password, the variable's name stands in its place. That must not be one. */}}
            ">$$(PASSWORD_PLAYING)", "<$$(PASSWORD_PLAYING)",
            {{- end }}
            {{- end }}
            --user, admin, "on", ">$(REDISCLI_AUTH)", "~*", "&*", +@all
          ]
          env:
            - {name: REDISCLI_AUTH, valueFrom: {{ include "evenhand.fromSecret" (list $ "redis-admin") }}}
            {{- range without $users "playing" }}
            - {name: PASSWORD_{{ upper . }}, valueFrom: {{ include "evenhand.fromSecret" (list $ (print "redis-" .)) }}}
            {{- end }}
            - name: PASSWORD_PLAYING
              valueFrom:
                secretKeyRef:
                  name: {{ include "evenhand.secretHolding" (list $ "redis-playing") | quote }}
                  key: redis-playing
                  optional: true
          ports:
            - {name: redis, containerPort: 6379}
          startupProbe:
            tcpSocket: {port: redis}
            periodSeconds: 1
            failureThreshold: 300
          livenessProbe:
            tcpSocket: {port: redis}
            timeoutSeconds: 10
            failureThreshold: 6
          # While it loads its log, it answers with an error.
          readinessProbe:
            exec: {command: [redis-cli, -e, --user, admin, ping]}
            periodSeconds: 3
            timeoutSeconds: 10
            failureThreshold: 5
          resources: {{ toJson .Values.redis.resources }}
          volumeMounts:
            - {name: data, mountPath: /data}
  {{- include "evenhand.claim" .Values.redis.storage | nindent 2 }}
{{- end }}
