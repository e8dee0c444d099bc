{{- include "moorline.forEachShard" (list . "moorline.manifest.alerts") }}
{{- define "moorline.manifest.alerts" }}
{{- if .Values.monitoring.alerts.enabled }}
{{- $ours := printf "job=%q, namespace=%q" (include "moorline.name" .) .Release.Namespace }}
{{- /* A replica that has lost the Lease still shows what it last saw. */}}
{{- $leading := printf "and on (instance) leader_election_master_status{%s} == 1" $ours }}
{{- $waiting := "Creating|Updating|Busy|Deleting|WaitingForReference|WaitingForReferrers" }}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
{{ include "moorline.metadata" (dict "root" . "labels" .Values.monitoring.alerts.labels) }}
spec:
  groups:
    - name: moorline
      rules:
        - alert: MoorlineHasNoLeader
          expr: absent(leader_election_master_status{ {{- $ours -}} } == 1)
          for: 5m
          labels: {severity: critical}
          annotations:
            summary: No replica holds the Lease, so nothing is reconciled. Read the pods' logs.
        - alert: MoorlineObjectsFailing
          expr: sum by (namespace, group, kind, reason) (moorline_objects{ {{- $ours }}, reason!~"Ready|Paused|{{ $waiting }}"} {{ $leading }}) > 0
          for: 15m
          labels: {severity: warning}
          annotations:
            summary: {{ "{{ $value }} {{ $labels.kind }} objects report {{ $labels.reason }}. Their Ready condition says what to do." | quote }}
        - alert: MoorlineObjectsWaiting
          expr: sum by (namespace, group, kind, reason) (moorline_objects{ {{- $ours }}, reason=~"{{ $waiting }}"} {{ $leading }}) > 0
          for: 2h
          labels: {severity: warning}
          annotations:
            summary: {{ "{{ $labels.kind }} objects have reported {{ $labels.reason }} for two hours." | quote }}
        - alert: MoorlineAwsRequestsFailing
          expr: >-
            sum by (namespace, service) (rate(moorline_aws_requests_total{ {{- $ours }}, outcome=~"throttled|not_sent|unknown"}[10m]))
            / sum by (namespace, service) (rate(moorline_aws_requests_total{ {{- $ours -}} }[10m])) > 0.2
          for: 15m
          labels: {severity: warning}
          annotations:
            summary: {{ "Over a fifth of the requests to {{ $labels.service }} are throttled or get no answer." | quote }}
        - alert: MoorlineKeepsRepairingDrift
          expr: sum by (namespace, group, kind) (increase(moorline_drift_repairs_total{ {{- $ours -}} }[1h])) > 3
          for: 2h
          labels: {severity: warning}
          annotations:
            summary: {{ "Something else keeps changing {{ $labels.kind }} resources. The DriftRepaired Events name the fields." | quote }}
        - alert: MoorlineHeldOffByPeer
          expr: max by (namespace, lease) (moorline_held_off{ {{- $ours -}} } {{ $leading }}) == 1
          for: 1h
          labels: {severity: warning}
          annotations:
            summary: {{ "Another controller holds {{ $labels.lease }}, so Moorline leaves that service alone." | quote }}
{{- end }}
{{- end }}
