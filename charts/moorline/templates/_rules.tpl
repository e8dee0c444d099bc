{{/* What the controller needs across the cluster, whichever namespaces it serves. */}}
{{- define "moorline.rules.cluster" -}}
- apiGroups: [apiextensions.k8s.io]
  resources: [customresourcedefinitions]
  verbs: [get, list, watch]
- apiGroups: [""]
  resources: [namespaces]
  verbs: [get, list, watch]
{{- if has "ack" .Values.apis }}
- apiGroups: [services.k8s.aws]
  resources: [iamroleselectors]
  verbs: [get, list, watch]
- apiGroups: [services.k8s.aws]
  resources: [iamroleselectors/status]
  verbs: [patch]
{{- end }}
{{- if has "kro" .Values.apis }}
{{ include "moorline.rules.served" (dict "group" "kro.run" "resources" (list "resourcegraphdefinitions")) }}
{{ include "moorline.rules.served" (dict "group" "internal.kro.run" "resources" (list "graphrevisions")) }}
- apiGroups: [internal.kro.run]
  resources: [graphrevisions]
  verbs: [create, delete]
- apiGroups: [apiextensions.k8s.io]
  resources: [customresourcedefinitions]
  verbs: [create, patch]
{{- end }}
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  resourceNames:
    {{- range include "moorline.services" . | fromJsonArray }}
    - {{ .peerLease }}
    {{- end }}
    {{- if has "kro" .Values.apis }}
    - controller.kro.run
    {{- end }}
  verbs: [list, watch]
{{- end -}}

{{/* What it needs in each namespace that it serves. */}}
{{- define "moorline.rules.objects" -}}
{{- $features := ternary .Values.features dict (has "ack" .Values.apis) -}}
{{- $secrets := list -}}
{{ include "moorline.rules.events" . }}
{{- range include "moorline.services" . | fromJsonArray }}
{{ include "moorline.rules.served" . }}
{{- range $group, $resources := .refersTo }}
- apiGroups: [{{ $group }}]
  resources: {{ toJson $resources }}
  verbs: [get, list, watch]
{{- end }}
{{- if and .hasSecretFields $features.secretFields }}
{{- $secrets = list "get" "list" "watch" }}
{{- end }}
{{- end }}
{{- if $features.fieldExports }}
{{- $secrets = list "get" "list" "watch" "patch" }}
{{ include "moorline.rules.served" (dict "group" "services.k8s.aws" "resources" (list "fieldexports")) }}
- apiGroups: [""]
  resources: [configmaps]
  verbs: [get, list, watch, patch]
{{- end }}
{{- if $features.connectionSecrets }}
{{- /* It deletes none, but OwnerReferencesPermissionEnforcement asks for that verb to restore an owner reference. */}}
{{- $secrets = list "get" "list" "watch" "patch" "create" "delete" }}
{{- end }}
{{- with $secrets }}
- apiGroups: [""]
  resources: [secrets]
  verbs: {{ toJson . }}
{{- end }}
{{- end -}}

{{- define "moorline.rules.served" -}}
- apiGroups: [{{ .group }}]
  resources: {{ toJson .resources }}
  verbs: [get, list, watch, patch]
- apiGroups: [{{ .group }}]
  resources:
    {{- range .resources }}
    - {{ . }}/status
    {{- end }}
  verbs: [patch]
{{- end -}}

{{- define "moorline.rules.events" -}}
- apiGroups: [""]
  resources: [events]
  verbs: [create]
{{- end -}}

{{/* RBAC cannot limit a create by name. */}}
{{- define "moorline.rules.lease" -}}
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  verbs: [create]
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  resourceNames: [{{ include "moorline.lease" . | quote }}]
  verbs: [get, list, watch, patch]
{{- end -}}

{{- define "moorline.rules.role-maps" -}}
- apiGroups: [""]
  resources: [configmaps]
  resourceNames: [ack-role-account-map, ack-role-team-map]
  verbs: [get, list, watch]
{{- end -}}
