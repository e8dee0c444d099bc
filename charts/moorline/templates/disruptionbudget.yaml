{{- include "moorline.forEachShard" (list . "moorline.manifest.disruptionbudget") }}
{{- define "moorline.manifest.disruptionbudget" }}
{{- if .Values.podDisruptionBudget.enabled }}
apiVersion: policy/v1
kind: PodDisruptionBudget
{{ include "moorline.metadata" (dict "root" .) }}
spec:
  maxUnavailable: {{ .Values.podDisruptionBudget.maxUnavailable }}
  # A replica that cannot start must not hold up a node's drain.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "moorline.selector" . | nindent 6 }}
{{- end }}
{{- end }}
