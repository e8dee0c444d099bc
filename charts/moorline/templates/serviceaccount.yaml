{{- include "moorline.forEachShard" (list . "moorline.manifest.serviceaccount") }}
{{- define "moorline.manifest.serviceaccount" }}
{{- if .Values.serviceAccount.create }}
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ include "moorline.serviceAccount" . | quote }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "moorline.labels" . | nindent 4 }}
  {{- /* No commonAnnotations: a GitOps tool that found its own here could prune the account, and void its tokens. */}}
  {{- with .Values.serviceAccount.annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
{{- else if .Values.serviceAccount.annotations }}
{{- fail "serviceAccount.annotations has no effect when serviceAccount.create is false: annotate your own ServiceAccount" }}
{{- end }}
{{- end }}
