//! Pieces for writing Moorline's own CustomResourceDefinitions.

use serde_json::{Value, json};

use super::Resource;

pub fn text() -> Value {
    json!({"type": "string"})
}

pub fn structure(properties: Value, required: &[&str]) -> Value {
    let mut schema = json!({"type": "object", "properties": properties});
    if !required.is_empty() {
        schema["required"] = json!(required);
    }
    schema
}

pub fn list(items: Value) -> Value {
    json!({"type": "array", "items": items})
}

/// The schema of a whole object.
pub fn object(spec: Value, status: Value) -> Value {
    let properties =
        json!({"apiVersion": text(), "kind": text(), "metadata": {"type": "object"}, "spec": spec, "status": status});
    structure(properties, &[])
}

/// With one version, and a status subresource.
pub fn definition(resource: &Resource, scope: &str, schema: Value, columns: &[Value]) -> Value {
    json!({
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": resource.definition_name()},
        "spec": {
            "group": resource.group,
            "scope": scope,
            "names": {
                "kind": resource.kind, "listKind": format!("{}List", resource.kind),
                "plural": resource.plural, "singular": resource.kind.to_ascii_lowercase(),
            },
            "versions": [{
                "name": resource.version, "served": true, "storage": true, "subresources": {"status": {}},
                "additionalPrinterColumns": columns,
                "schema": {"openAPIV3Schema": schema},
            }],
        },
    })
}

/// Tells Argo CD, Helm and Flux never to delete it. That would delete its objects, and with them their resources.
pub fn kept(mut definition: Value) -> Value {
    definition["metadata"]["annotations"] = json!({
        "argocd.argoproj.io/sync-options": "Prune=false,Delete=false",
        "helm.sh/resource-policy": "keep",
        "kustomize.toolkit.fluxcd.io/prune": "disabled",
    });
    definition
}
