{{- include "moorline.forEachShard" (list . "moorline.manifest.graph-rbac") }}
{{- define "moorline.manifest.graph-rbac" }}
{{- if and .Values.rbac.create (has "kro" .Values.apis) }}
{{- /* A graph can make any kind, so this has no rules of its own: the operator grants them, with kro's label. */}}
{{- $name := printf "%s:%s:graphs" .Release.Namespace (include "moorline.name" .) }}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
{{ include "moorline.metadata" (dict "root" . "name" $name "namespace" "") }}
aggregationRule:
  clusterRoleSelectors:
    - matchLabels:
        rbac.kro.run/aggregate-to-controller: "true"
{{- range concat .Values.watchNamespaces .otherNamespaces | default (list "") }}
{{ include "moorline.binding" (dict "root" $ "name" $name "namespace" . "kind" "ClusterRole") }}
{{- end }}
{{- end }}
{{- end }}
