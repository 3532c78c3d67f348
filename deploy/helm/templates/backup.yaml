{{/* Takes (list $ IS_TOOLBOX). */}}
{{- define "evenhand.backupPod" -}}
{{- $root := first . }}
{{- $isToolbox := last . }}
{{- $it := list $root "backup" }}
{{- $backup := $root.Values.backup }}
{{- $authority := $root.Values.redis.external.caSecret -}}
metadata:
  labels:
    {{- include "evenhand.labels" $it | nindent 4 }}
    evenhand/role: {{ ternary "toolbox" "scheduled" $isToolbox }}
spec:
  {{- include "evenhand.pod" (list $root $root.Values.defaults) | nindent 2 }}
  restartPolicy: {{ ternary "Always" "Never" $isToolbox }}
  terminationGracePeriodSeconds: 5
  containers:
    - name: backup
      image: {{ include "evenhand.image" $root | quote }}
      {{- include "evenhand.container" $root | nindent 6 }}
      command: {{ ternary "[sleep, infinity]" "[evenhand, backup, /backups]" $isToolbox }}
      env:
        {{- include "evenhand.redisEnv" $it | nindent 8 }}
        {{- if and $isToolbox $backup.restoring }}
        - {name: EVENHAND_VAULT_KEY, valueFrom: {{ include "evenhand.fromSecret" (list $root "vault-key") }}}
        {{- end }}
      resources: {{ toJson $backup.resources }}
      volumeMounts:
        - {name: tmp, mountPath: /tmp}
        {{- if $backup.claimName }}
        - {name: backups, mountPath: /backups}
        {{- end }}
        {{- if $authority }}
        - {name: authority, mountPath: /etc/evenhand/redis, readOnly: true}
        {{- end }}
  volumes:
    - {name: tmp, emptyDir: {}}
    {{- with $backup.claimName }}
    - {name: backups, persistentVolumeClaim: {claimName: {{ quote . }}}}
    {{- end }}
    {{- with $authority }}
    - {name: authority, secret: {secretName: {{ quote . }}, items: [{key: ca.crt, path: ca.crt}]}}
    {{- end }}
{{- end }}

{{- if .Values.backup.schedule }}
{{- $_ := required "backup.schedule needs backup.claimName, a volume to keep the backups on" .Values.backup.claimName }}
---
apiVersion: batch/v1
kind: CronJob
metadata:
  {{- include "evenhand.metadata" (list $ "backup") | nindent 2 }}
spec:
  schedule: {{ quote .Values.backup.schedule }}
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 3
      # A pod that cannot mount the claim never fails, and would keep every later backup from starting.
      activeDeadlineSeconds: {{ .Values.backup.deadlineSeconds | default 1800 | int }}
      template:
        {{- include "evenhand.backupPod" (list $ false) | nindent 8 }}
{{- end }}
{{- if or .Values.backup.toolbox .Values.backup.restoring }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "evenhand.metadata" (list $ "backup") | nindent 2 }}
spec:
  replicas: 1
  strategy: {type: Recreate}
  selector:
    matchLabels:
      {{- include "evenhand.selector" (list $ "backup") | nindent 6 }}
      evenhand/role: toolbox
  template:
    {{- include "evenhand.backupPod" (list $ true) | nindent 4 }}
{{- end }}
