//! The CRDs of definitions and their revisions.

use runtime::Resource;
use runtime::crd::{self, list, structure, text};
use serde_json::{Value, json};

pub fn definition_resource() -> Resource {
    Resource::new("kro.run", "v1alpha1", "ResourceGraphDefinition", "resourcegraphdefinitions")
}

pub fn revision_resource() -> Resource {
    Resource::new("internal.kro.run", "v1alpha1", "GraphRevision", "graphrevisions")
}

pub fn definitions() -> Vec<Value> {
    vec![of_definitions(), of_revisions()]
}

fn of_definitions() -> Value {
    let mut status = status();
    status["properties"]["state"] = text();
    status["properties"]["lastIssuedRevision"] = number();
    let columns = [
        column("APIVERSION", "string", ".spec.schema.apiVersion", 0),
        column("KIND", "string", ".spec.schema.kind", 0),
        column("STATE", "string", ".status.state", 0),
        column("TOPOLOGICALORDER", "string", ".status.topologicalOrder", 1),
    ];
    of_kind(&definition_resource(), "rgd", graph_spec(), status, &columns)
}

fn of_revisions() -> Value {
    let snapshot = json!({"name": text(), "generation": number(), "spec": graph_spec()});
    let revision = with(number(), json!({"minimum": 1}));
    let spec = json!({"revision": revision, "snapshot": structure(snapshot, &["generation", "name", "spec"])});
    let spec = immutable("spec", structure(spec, &["revision", "snapshot"]));
    let columns = [
        column("RGD", "string", ".spec.snapshot.name", 1),
        column("REVISION", "integer", ".spec.revision", 0),
        column("HASH", "string", ".metadata.labels.kro\\.run/graph-revision-hash", 1),
    ];
    let mut crd = of_kind(&revision_resource(), "gr", spec, status(), &columns);
    crd["spec"]["versions"][0]["selectableFields"] = json!([{"jsonPath": ".spec.snapshot.name"}]);
    crd
}

fn graph_spec() -> Value {
    structure(json!({"schema": instance_schema(), "resources": list(resource())}), &["schema"])
}

fn instance_schema() -> Value {
    let matching = |pattern: &str| with(text(), json!({"pattern": pattern}));
    let word = with(matching("^[a-z]([-a-z0-9]*[a-z0-9])?$"), json!({"maxLength": 63}));
    let words = with(list(word.clone()), json!({"maxItems": 32, "x-kubernetes-list-type": "set"}));
    let printed = json!({
        "name": text(), "type": text(), "jsonPath": text(), "description": text(), "format": text(),
        "priority": {"type": "integer", "format": "int32"},
    });
    let metadata =
        json!({"labels": texts(), "annotations": texts(), "validation": structure(json!({"name": text()}), &[])});
    let properties = json!({
        "kind": immutable("kind", matching("^[A-Z][a-zA-Z0-9]{0,62}$")),
        "apiVersion": immutable("apiVersion", matching("^v[0-9]+(alpha[0-9]+|beta[0-9]+)?$")),
        "group": immutable("group", with(text(), json!({"default": "kro.run"}))),
        "scope": immutable("scope", with(text(), json!({"default": "Namespaced", "enum": ["Namespaced", "Cluster"]}))),
        "plural": immutable("plural", word),
        "shortNames": words,
        "categories": words,
        "metadata": structure(metadata, &[]),
        "spec": free(),
        "types": free(),
        "status": free(),
        "additionalPrinterColumns": list(structure(printed, &["jsonPath", "name", "type"])),
    });
    structure(properties, &["apiVersion", "kind", "scope"])
}

fn resource() -> Value {
    let metadata = json!({
        "name": with(text(), json!({"minLength": 1})),
        "namespace": text(),
        "selector": {"x-kubernetes-preserve-unknown-fields": true},
    });
    let reference = json!({"apiVersion": text(), "kind": text(), "metadata": structure(metadata, &[])});
    let properties = json!({
        "id": text(),
        "template": free(),
        "externalRef": structure(reference, &["apiVersion", "kind", "metadata"]),
        "includeWhen": list(text()),
        "readyWhen": list(text()),
        "forEach": list(with(texts(), json!({"minProperties": 1, "maxProperties": 1}))),
    });
    let rule = "(has(self.template) && !has(self.externalRef)) || (!has(self.template) && has(self.externalRef))";
    let message = "exactly one of template or externalRef must be provided";
    ruled(structure(properties, &["id"]), rule, message)
}

fn status() -> Value {
    let condition = json!({
        "type": text(), "status": text(), "reason": text(), "message": text(),
        "lastTransitionTime": with(text(), json!({"format": "date-time"})),
        "observedGeneration": with(number(), json!({"minimum": 0})),
    });
    let keyed = json!({"x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": ["type"]});
    let node = json!({"id": text(), "dependencies": list(structure(json!({"id": text()}), &[]))});
    let properties = json!({
        "conditions": with(list(structure(condition, &["status", "type"])), keyed),
        "observedGeneration": number(),
        "topologicalOrder": list(text()),
        "resources": list(structure(node, &[])),
    });
    structure(properties, &[])
}

fn of_kind(resource: &Resource, short_name: &str, spec: Value, status: Value, columns: &[Value]) -> Value {
    let ready = |member| format!(".status.conditions[?(@.type==\"Ready\")].{member}");
    let (shown, wide): (Vec<_>, Vec<_>) = columns.iter().cloned().partition(|column| column["priority"] == 0);
    let last =
        [column("MESSAGE", "string", &ready("message"), 1), column("AGE", "date", ".metadata.creationTimestamp", 0)];
    let columns = [&shown[..], &[column("READY", "string", &ready("status"), 0)], &wide, &last].concat();
    let mut definition = crd::definition(resource, "Cluster", crd::object(spec, status), &columns);
    definition["spec"]["names"]["shortNames"] = json!([short_name]);
    crd::kept(definition)
}

fn column(name: &str, ty: &str, path: &str, priority: u8) -> Value {
    json!({"name": name, "type": ty, "jsonPath": path, "priority": priority})
}

fn number() -> Value {
    json!({"type": "integer", "format": "int64"})
}

fn texts() -> Value {
    json!({"type": "object", "additionalProperties": text()})
}

fn free() -> Value {
    json!({"type": "object", "x-kubernetes-preserve-unknown-fields": true})
}

fn immutable(name: &str, schema: Value) -> Value {
    ruled(schema, "self == oldSelf", &format!("{name} is immutable"))
}

fn ruled(schema: Value, rule: &str, message: &str) -> Value {
    with(schema, json!({"x-kubernetes-validations": [{"rule": rule, "message": message}]}))
}

fn with(mut schema: Value, keywords: Value) -> Value {
    for (keyword, value) in keywords.as_object().into_iter().flatten() {
        schema[keyword] = value.clone();
    }
    schema
}
