//! A definition as its author wrote it.

use std::collections::BTreeMap;

use runtime::Resource;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::plural;
use crate::Fault;
use crate::names::Metadata;

const DEEPEST: usize = 100;
const MOST_RESOURCES: usize = 1000;

#[derive(Debug, Deserialize)]
pub struct Spec {
    pub(crate) schema: Schema,
    #[serde(default)]
    pub(crate) resources: Vec<Declared>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Schema {
    pub kind: String,
    /// A bare version.
    pub api_version: String,
    group: String,
    scope: String,
    plural: String,
    pub short_names: Vec<String>,
    pub categories: Vec<String>,
    pub metadata: CrdMetadata,
    pub spec: Option<Map<String, Value>>,
    pub types: Option<Map<String, Value>>,
    pub status: Option<Map<String, Value>>,
    pub additional_printer_columns: Vec<Value>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct CrdMetadata {
    pub labels: Metadata,
    pub annotations: Metadata,
    pub validation: BTreeMap<String, String>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Declared {
    pub id: String,
    pub template: Option<Value>,
    pub external_ref: Option<Value>,
    pub include_when: Vec<String>,
    pub ready_when: Vec<String>,
    pub for_each: Vec<BTreeMap<String, String>>,
}

/// A kind as a manifest spells it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct KindName {
    pub api_version: String,
    pub kind: String,
}

impl KindName {
    pub fn group_and_version(&self) -> (&str, &str) {
        self.api_version.split_once('/').unwrap_or(("", &self.api_version))
    }
}

impl Spec {
    pub fn parse(spec: &Value) -> Result<Self, Fault> {
        if depth(spec) > DEEPEST {
            return Err(Self::too_deep());
        }
        let parsed = Self::deserialize(spec).map_err(|error| Fault::at("spec", error))?;
        if parsed.resources.len() > MOST_RESOURCES {
            return Err(Fault::at("resources", format!("a graph can have at most {MOST_RESOURCES} resources")));
        }
        Ok(parsed)
    }

    pub(crate) fn too_deep() -> Fault {
        Fault::at("spec", format!("the definition nests more than {DEEPEST} deep"))
    }

    /// The kind of its instances.
    pub fn resource(&self) -> Resource {
        let Schema { kind, api_version, group, plural: given, .. } = &self.schema;
        let plural = if given.is_empty() { plural(kind) } else { given.clone() };
        Resource::new(if group.is_empty() { "kro.run" } else { group }, api_version, kind, &plural)
    }

    pub fn is_namespaced(&self) -> bool {
        self.schema.scope != "Cluster"
    }

    /// The kinds of its resources. One that is malformed is left to the compiler.
    pub fn kinds(&self) -> Vec<KindName> {
        let mut kinds: Vec<_> = self.resources.iter().filter_map(|declared| declared.kind().ok()).collect();
        kinds.sort();
        kinds.dedup();
        kinds
    }
}

impl Declared {
    /// The field that describes the object, and its value.
    pub fn source(&self) -> Result<(&'static str, &Value), Fault> {
        match (&self.template, &self.external_ref) {
            (Some(template), None) => Ok(("template", template)),
            (None, Some(reference)) => Ok(("externalRef", reference)),
            _ => Err(Fault::at("template", "exactly one of template or externalRef must be provided")),
        }
    }

    pub fn kind(&self) -> Result<KindName, Fault> {
        let (field, object) = self.source()?;
        let missing = |member| Fault::at(field, format!("it is not a valid Kubernetes object: it has no {member}"));
        let text = |member| {
            let text = object[member].as_str().filter(|text| !text.is_empty()).ok_or_else(|| missing(member))?;
            let is_word = |part: &str| {
                part.starts_with(|first: char| first.is_ascii_alphanumeric())
                    && part.chars().all(|letter| letter.is_ascii_alphanumeric() || ".-".contains(letter))
            };
            if !text.splitn(2, '/').all(is_word) {
                let why = "failed to get schema for resource: this must be a plain name, not an expression";
                return Err(Fault::at(format!("{field}.{member}"), why));
            }
            Ok(text.to_owned())
        };
        let name = KindName { api_version: text("apiVersion")?, kind: text("kind")? };
        object.get("metadata").filter(|metadata| !metadata.is_null()).map(|_| name).ok_or_else(|| missing("metadata"))
    }
}

fn depth(value: &Value) -> usize {
    match value {
        Value::Array(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
        Value::Object(members) => 1 + members.values().map(depth).max().unwrap_or(0),
        _ => 0,
    }
}
