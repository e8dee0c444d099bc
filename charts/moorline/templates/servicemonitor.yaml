{{- include "moorline.forEachShard" (list . "moorline.manifest.servicemonitor") }}
{{- define "moorline.manifest.servicemonitor" }}
{{- with .Values.monitoring.serviceMonitor }}
{{- if .enabled }}
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
{{ include "moorline.metadata" (dict "root" $ "labels" .labels) }}
spec:
  selector:
    matchLabels:
      {{- include "moorline.selector" $ | nindent 6 }}
  endpoints:
    - port: metrics
      interval: {{ .interval }}
      # The metrics' own `service` is the AWS service, which the Kubernetes Service's name would replace.
      honorLabels: true
{{- end }}
{{- end }}
{{- end }}
