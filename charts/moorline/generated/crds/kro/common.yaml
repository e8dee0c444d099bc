---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: resourcegraphdefinitions.kro.run
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
spec:
  group: kro.run
  scope: Cluster
  names:
    kind: ResourceGraphDefinition
    listKind: ResourceGraphDefinitionList
    plural: resourcegraphdefinitions
    singular: resourcegraphdefinition
    shortNames:
    - rgd
  versions:
  - name: v1alpha1
    served: true
    storage: true
    subresources:
      status: {}
    additionalPrinterColumns:
    - name: APIVERSION
      type: string
      jsonPath: .spec.schema.apiVersion
      priority: 0
    - name: KIND
      type: string
      jsonPath: .spec.schema.kind
      priority: 0
    - name: STATE
      type: string
      jsonPath: .status.state
      priority: 0
    - name: READY
      type: string
      jsonPath: .status.conditions[?(@.type=="Ready")].status
      priority: 0
    - name: TOPOLOGICALORDER
      type: string
      jsonPath: .status.topologicalOrder
      priority: 1
    - name: MESSAGE
      type: string
      jsonPath: .status.conditions[?(@.type=="Ready")].message
      priority: 1
    - name: AGE
      type: date
      jsonPath: .metadata.creationTimestamp
      priority: 0
    schema:
      openAPIV3Schema:
        type: object
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            type: object
            properties:
              schema:
                type: object
                properties:
                  kind:
                    type: string
                    pattern: ^[A-Z][a-zA-Z0-9]{0,62}$
                    x-kubernetes-validations:
                    - rule: self == oldSelf
                      message: kind is immutable
                  apiVersion:
                    type: string
                    pattern: ^v[0-9]+(alpha[0-9]+|beta[0-9]+)?$
                    x-kubernetes-validations:
                    - rule: self == oldSelf
                      message: apiVersion is immutable
                  group:
                    type: string
                    default: kro.run
                    x-kubernetes-validations:
                    - rule: self == oldSelf
                      message: group is immutable
                  scope:
                    type: string
                    default: Namespaced
                    enum:
                    - Namespaced
                    - Cluster
                    x-kubernetes-validations:
                    - rule: self == oldSelf
                      message: scope is immutable
                  plural:
                    type: string
                    pattern: ^[a-z]([-a-z0-9]*[a-z0-9])?$
                    maxLength: 63
                    x-kubernetes-validations:
                    - rule: self == oldSelf
                      message: plural is immutable
                  shortNames:
                    type: array
                    items:
                      type: string
                      pattern: ^[a-z]([-a-z0-9]*[a-z0-9])?$
                      maxLength: 63
                    maxItems: 32
                    x-kubernetes-list-type: set
                  categories:
                    type: array
                    items:
                      type: string
                      pattern: ^[a-z]([-a-z0-9]*[a-z0-9])?$
                      maxLength: 63
                    maxItems: 32
                    x-kubernetes-list-type: set
                  metadata:
                    type: object
                    properties:
                      labels:
                        type: object
                        additionalProperties:
                          type: string
                      annotations:
                        type: object
                        additionalProperties:
                          type: string
                      validation:
                        type: object
                        properties:
                          name:
                            type: string
                  spec:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  types:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  status:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  additionalPrinterColumns:
                    type: array
                    items:
                      type: object
                      properties:
                        name:
                          type: string
                        type:
                          type: string
                        jsonPath:
                          type: string
                        description:
                          type: string
                        format:
                          type: string
                        priority:
                          type: integer
                          format: int32
                      required:
                      - jsonPath
                      - name
                      - type
                required:
                - apiVersion
                - kind
                - scope
              resources:
                type: array
                items:
                  type: object
                  properties:
                    id:
                      type: string
                    template:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    externalRef:
                      type: object
                      properties:
                        apiVersion:
                          type: string
                        kind:
                          type: string
                        metadata:
                          type: object
                          properties:
                            name:
                              type: string
                              minLength: 1
                            namespace:
                              type: string
                            selector:
                              x-kubernetes-preserve-unknown-fields: true
                      required:
                      - apiVersion
                      - kind
                      - metadata
                    includeWhen:
                      type: array
                      items:
                        type: string
                    readyWhen:
                      type: array
                      items:
                        type: string
                    forEach:
                      type: array
                      items:
                        type: object
                        additionalProperties:
                          type: string
                        minProperties: 1
                        maxProperties: 1
                  required:
                  - id
                  x-kubernetes-validations:
                  - rule: >-
                      (has(self.template) && !has(self.externalRef)) || (!has(self.template) &&
                      has(self.externalRef))
                    message: exactly one of template or externalRef must be provided
            required:
            - schema
          status:
            type: object
            properties:
              conditions:
                type: array
                items:
                  type: object
                  properties:
                    type:
                      type: string
                    status:
                      type: string
                    reason:
                      type: string
                    message:
                      type: string
                    lastTransitionTime:
                      type: string
                      format: date-time
                    observedGeneration:
                      type: integer
                      format: int64
                      minimum: 0
                  required:
                  - status
                  - type
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys:
                - type
              observedGeneration:
                type: integer
                format: int64
              topologicalOrder:
                type: array
                items:
                  type: string
              resources:
                type: array
                items:
                  type: object
                  properties:
                    id:
                      type: string
                    dependencies:
                      type: array
                      items:
                        type: object
                        properties:
                          id:
                            type: string
              state:
                type: string
              lastIssuedRevision:
                type: integer
                format: int64
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: graphrevisions.internal.kro.run
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
spec:
  group: internal.kro.run
  scope: Cluster
  names:
    kind: GraphRevision
    listKind: GraphRevisionList
    plural: graphrevisions
    singular: graphrevision
    shortNames:
    - gr
  versions:
  - name: v1alpha1
    served: true
    storage: true
    subresources:
      status: {}
    additionalPrinterColumns:
    - name: REVISION
      type: integer
      jsonPath: .spec.revision
      priority: 0
    - name: READY
      type: string
      jsonPath: .status.conditions[?(@.type=="Ready")].status
      priority: 0
    - name: RGD
      type: string
      jsonPath: .spec.snapshot.name
      priority: 1
    - name: HASH
      type: string
      jsonPath: .metadata.labels.kro\.run/graph-revision-hash
      priority: 1
    - name: MESSAGE
      type: string
      jsonPath: .status.conditions[?(@.type=="Ready")].message
      priority: 1
    - name: AGE
      type: date
      jsonPath: .metadata.creationTimestamp
      priority: 0
    schema:
      openAPIV3Schema:
        type: object
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            type: object
            properties:
              revision:
                type: integer
                format: int64
                minimum: 1
              snapshot:
                type: object
                properties:
                  name:
                    type: string
                  generation:
                    type: integer
                    format: int64
                  spec:
                    type: object
                    properties:
                      schema:
                        type: object
                        properties:
                          kind:
                            type: string
                            pattern: ^[A-Z][a-zA-Z0-9]{0,62}$
                            x-kubernetes-validations:
                            - rule: self == oldSelf
                              message: kind is immutable
                          apiVersion:
                            type: string
                            pattern: ^v[0-9]+(alpha[0-9]+|beta[0-9]+)?$
                            x-kubernetes-validations:
                            - rule: self == oldSelf
                              message: apiVersion is immutable
                          group:
                            type: string
                            default: kro.run
                            x-kubernetes-validations:
                            - rule: self == oldSelf
                              message: group is immutable
                          scope:
                            type: string
                            default: Namespaced
                            enum:
                            - Namespaced
                            - Cluster
                            x-kubernetes-validations:
                            - rule: self == oldSelf
                              message: scope is immutable
                          plural:
                            type: string
                            pattern: ^[a-z]([-a-z0-9]*[a-z0-9])?$
                            maxLength: 63
                            x-kubernetes-validations:
                            - rule: self == oldSelf
                              message: plural is immutable
                          shortNames:
                            type: array
                            items:
                              type: string
                              pattern: ^[a-z]([-a-z0-9]*[a-z0-9])?$
                              maxLength: 63
                            maxItems: 32
                            x-kubernetes-list-type: set
                          categories:
                            type: array
                            items:
                              type: string
                              pattern: ^[a-z]([-a-z0-9]*[a-z0-9])?$
                              maxLength: 63
                            maxItems: 32
                            x-kubernetes-list-type: set
                          metadata:
                            type: object
                            properties:
                              labels:
                                type: object
                                additionalProperties:
                                  type: string
                              annotations:
                                type: object
                                additionalProperties:
                                  type: string
                              validation:
                                type: object
                                properties:
                                  name:
                                    type: string
                          spec:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          types:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          status:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          additionalPrinterColumns:
                            type: array
                            items:
                              type: object
                              properties:
                                name:
                                  type: string
                                type:
                                  type: string
                                jsonPath:
                                  type: string
                                description:
                                  type: string
                                format:
                                  type: string
                                priority:
                                  type: integer
                                  format: int32
                              required:
                              - jsonPath
                              - name
                              - type
                        required:
                        - apiVersion
                        - kind
                        - scope
                      resources:
                        type: array
                        items:
                          type: object
                          properties:
                            id:
                              type: string
                            template:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            externalRef:
                              type: object
                              properties:
                                apiVersion:
                                  type: string
                                kind:
                                  type: string
                                metadata:
                                  type: object
                                  properties:
                                    name:
                                      type: string
                                      minLength: 1
                                    namespace:
                                      type: string
                                    selector:
                                      x-kubernetes-preserve-unknown-fields: true
                              required:
                              - apiVersion
                              - kind
                              - metadata
                            includeWhen:
                              type: array
                              items:
                                type: string
                            readyWhen:
                              type: array
                              items:
                                type: string
                            forEach:
                              type: array
                              items:
                                type: object
                                additionalProperties:
                                  type: string
                                minProperties: 1
                                maxProperties: 1
                          required:
                          - id
                          x-kubernetes-validations:
                          - rule: >-
                              (has(self.template) && !has(self.externalRef)) || (!has(self.template) &&
                              has(self.externalRef))
                            message: exactly one of template or externalRef must be provided
                    required:
                    - schema
                required:
                - generation
                - name
                - spec
            required:
            - revision
            - snapshot
            x-kubernetes-validations:
            - rule: self == oldSelf
              message: spec is immutable
          status:
            type: object
            properties:
              conditions:
                type: array
                items:
                  type: object
                  properties:
                    type:
                      type: string
                    status:
                      type: string
                    reason:
                      type: string
                    message:
                      type: string
                    lastTransitionTime:
                      type: string
                      format: date-time
                    observedGeneration:
                      type: integer
                      format: int64
                      minimum: 0
                  required:
                  - status
                  - type
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys:
                - type
              observedGeneration:
                type: integer
                format: int64
              topologicalOrder:
                type: array
                items:
                  type: string
              resources:
                type: array
                items:
                  type: object
                  properties:
                    id:
                      type: string
                    dependencies:
                      type: array
                      items:
                        type: object
                        properties:
                          id:
                            type: string
    selectableFields:
    - jsonPath: .spec.snapshot.name
