{{- include "moorline.forEachShard" (list . "moorline.manifest.service") }}
{{- define "moorline.manifest.service" }}
apiVersion: v1
kind: Service
{{ include "moorline.metadata" (dict "root" .) }}
spec:
  clusterIP: None
  ports:
    - {name: metrics, port: 8080, targetPort: metrics}
  selector:
    {{- include "moorline.selector" . | nindent 4 }}
{{- end }}
