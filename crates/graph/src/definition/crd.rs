//! The CRD for a definition's instances.

use runtime::crd;
use serde_json::{Value, json};

use super::Spec;
use crate::{Fault, simple_schema};

pub(super) fn generate(spec: &Spec, spec_schema: &Value, status_schema: Value) -> Result<Value, Fault> {
    let (declared, resource) = (&spec.schema, spec.resource());
    let mut schema = crd::object(spec_schema.clone(), status_schema);
    if let Some(markers) = declared.metadata.validation.get("name") {
        schema["properties"]["metadata"]["properties"]["name"] = simple_schema::name_constraints(markers)?;
    }
    let usual = [
        json!({"name": "State", "type": "string", "jsonPath": ".status.state"}),
        json!({"name": "Ready", "type": "string", "jsonPath": ".status.conditions[?(@.type==\"Ready\")].status"}),
        json!({"name": "Age", "type": "date", "jsonPath": ".metadata.creationTimestamp"}),
    ];
    let given = &declared.additional_printer_columns[..];
    let scope = if spec.is_namespaced() { "Namespaced" } else { "Cluster" };
    let mut definition = crd::definition(&resource, scope, schema, if given.is_empty() { &usual } else { given });
    for (member, list) in [("shortNames", &declared.short_names), ("categories", &declared.categories)] {
        if !list.is_empty() {
            definition["spec"]["names"][member] = json!(list);
        }
    }
    definition["metadata"]["labels"] = json!(declared.metadata.labels);
    definition["metadata"]["annotations"] = json!(declared.metadata.annotations);
    Ok(definition)
}
