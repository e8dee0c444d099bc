# An API for teams: "a bucket in that account". The role selector comes with the bucket, and goes after it.
apiVersion: kro.run/v1alpha1
kind: ResourceGraphDefinition
metadata:
  name: s3bucket
spec:
  schema:
    apiVersion: v1alpha1
    kind: S3Bucket
    spec:
      name: string | required=true immutable=true
      accountID: string | required=true immutable=true pattern="^[0-9]{12}$"
      versioning: boolean | default=false
    status:
      arn: ${bucket.status.ackResourceMetadata.arn}
  resources:
    - id: bucket
      readyWhen:
        - ${bucket.status.conditions[0].status == "True"}
      template:
        apiVersion: s3.services.k8s.aws/v1alpha1
        kind: Bucket
        metadata:
          name: ${schema.metadata.name}
        spec:
          name: ${schema.spec.name}
          versioning:
            status: '${schema.spec.versioning ? "Enabled" : "Suspended"}'
    - id: selector
      template:
        apiVersion: services.k8s.aws/v1alpha1
        kind: IAMRoleSelector
        metadata:
          name: ${schema.metadata.namespace}.${schema.metadata.name}
        spec:
          arn: arn:aws:iam::${schema.spec.accountID}:role/moorline-s3
          namespaceSelector:
            names:
              - ${schema.metadata.namespace}
          resourceTypeSelector:
            - group: s3.services.k8s.aws
              version: ""
              kind: ""
