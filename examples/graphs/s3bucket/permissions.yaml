# What the controller needs for this definition's instances and their children.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: moorline-s3bucket
  labels:
    rbac.kro.run/aggregate-to-controller: "true"
rules:
  - apiGroups: [kro.run]
    resources: [s3buckets, s3buckets/status]
    verbs: [get, list, watch, patch]
  - apiGroups: [s3.services.k8s.aws]
    resources: [buckets]
    verbs: [get, list, watch, create, patch, delete]
  - apiGroups: [services.k8s.aws]
    resources: [iamroleselectors]
    verbs: [get, list, watch, create, patch, delete]
