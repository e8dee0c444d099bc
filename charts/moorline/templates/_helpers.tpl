{{- define "moorline.name" -}}
{{- $name := ternary .Release.Name (printf "%s-moorline" .Release.Name) (contains "moorline" .Release.Name) -}}
{{- .Values.fullnameOverride | default $name | trunc 63 | trimSuffix "-" -}}
{{- end -}}

{{- define "moorline.selector" -}}
{{- /* The main Deployment's selector cannot change, so a shard's pods differ in a label that it already has. */ -}}
app.kubernetes.io/name: {{ ternary "moorline" "moorline-shard" (empty .shard) }}
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- with .shard }}
moorline.dev/shard: {{ quote . }}
{{- end }}
{{- end -}}

{{- define "moorline.labels" -}}
{{ include "moorline.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end -}}

{{/* Takes `root`, and optionally `name`, `namespace` (empty for none) and `labels`. */}}
{{- define "moorline.metadata" -}}
metadata:
  name: {{ .name | default (include "moorline.name" .root) | quote }}
  {{- with ternary .namespace .root.Release.Namespace (hasKey . "namespace") }}
  namespace: {{ quote . }}
  {{- end }}
  labels:
    {{- merge (include "moorline.labels" .root | fromYaml) (.labels | default dict) | toYaml | nindent 4 }}
  {{- with .root.Values.commonAnnotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
{{- end -}}

{{- define "moorline.serviceAccount" -}}
{{- if .Values.serviceAccount.create -}}
{{- .Values.serviceAccount.name | default (include "moorline.name" .) -}}
{{- else -}}
{{- required "serviceAccount.name is required when serviceAccount.create is false" .Values.serviceAccount.name -}}
{{- end -}}
{{- end -}}

{{/* Not the binary's default, which changes with the services: a rollout would then have two leaders. */}}
{{- define "moorline.lease" -}}
{{- .Values.leaderElection.id | default (include "moorline.name" .) -}}
{{- end -}}

{{- define "moorline.roleMapsNamespace" -}}
{{- .Values.roleMaps.namespace | default .Release.Namespace -}}
{{- end -}}

{{/* The entries of generated/services.yaml that the values choose, as a JSON list. */}}
{{- define "moorline.services" -}}
{{- $all := .Files.Get "generated/services.yaml" | fromYamlArray -}}
{{- $apis := list "kro" -}}
{{- $names := list -}}
{{- $chosen := list -}}
{{- range $all -}}
  {{- $apis = append $apis .api | uniq | sortAlpha -}}
  {{- if has .api $.Values.apis -}}
    {{- $names = append $names .name | uniq -}}
    {{- if or (empty $.Values.services) (has .name $.Values.services) -}}
      {{- $chosen = append $chosen . -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
{{- range .Values.apis -}}
  {{- if not (has . $apis) -}}
    {{- fail (printf "apis: there is no API %q; there are %s" . (join ", " $apis)) -}}
  {{- end -}}
{{- end -}}
{{- range .Values.services -}}
  {{- if not (has . $names) -}}
    {{- fail (printf "services: there is no service %q; there are %s" . (join ", " $names)) -}}
  {{- end -}}
{{- end -}}
{{- toJson $chosen -}}
{{- end -}}

{{/* Binds the role `name` of this `kind` to the ServiceAccount, in `namespace` or, if that is empty, everywhere. */}}
{{- define "moorline.binding" -}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ ternary "ClusterRole" "Role" (empty .namespace) }}Binding
{{ include "moorline.metadata" . }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: {{ .kind }}
  name: {{ quote .name }}
subjects:
  - kind: ServiceAccount
    name: {{ include "moorline.serviceAccount" .root | quote }}
    namespace: {{ .root.Release.Namespace | quote }}
{{- end -}}
