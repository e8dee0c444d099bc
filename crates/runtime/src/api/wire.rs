//! An object as the API server sends it.
//!
//! Its members stay JSON text here. The server stores far deeper nesting than a parser takes, and one such object
//! must not fail the list that it is in.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use jiff::Timestamp;
use kube::api::{ApiResource, ObjectMeta};
use serde::de::{IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serde_json::value::RawValue;

#[derive(Clone, Default)]
pub(crate) struct Wire {
    pub metadata: Metadata,
    /// Everything beside `apiVersion`, `kind` and `metadata`.
    pub body: String,
    /// The watcher asks for the version in this form.
    bookmark: ObjectMeta,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Metadata {
    pub name: String,
    pub generate_name: Option<String>,
    pub namespace: String,
    pub uid: String,
    pub resource_version: String,
    pub generation: i64,
    pub creation_timestamp: Option<Timestamp>,
    pub deletion_timestamp: Option<Timestamp>,
    pub labels: BTreeMap<String, String>,
    pub annotations: BTreeMap<String, String>,
    pub finalizers: Vec<String>,
    pub owner_references: Vec<Value>,
    pub managed_fields: Vec<Managed>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Managed {
    pub manager: String,
    pub operation: String,
    pub subresource: String,
    pub fields_v1: Option<Box<RawValue>>,
}

impl<'de> Deserialize<'de> for Wire {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Wire {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a Kubernetes object")
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Result<Self, M::Error> {
        let mut members = BTreeMap::<String, Box<RawValue>>::new();
        while let Some(name) = map.next_key::<String>()? {
            match name.as_str() {
                "metadata" => self.metadata = map.next_value()?,
                "apiVersion" | "kind" => drop(map.next_value::<IgnoredAny>()?),
                _ => drop(members.insert(name, map.next_value()?)),
            }
        }
        self.body = serde_json::to_string(&members).map_err(serde::de::Error::custom)?;
        self.bookmark.resource_version = Some(self.metadata.resource_version.clone());
        Ok(self)
    }
}

/// Shows no body, which may be a Secret's.
impl fmt::Debug for Wire {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.metadata.name)
    }
}

/// What a watch asks for: whole objects, or only their metadata.
#[derive(Clone, Debug, Deserialize)]
#[serde(transparent)]
pub(crate) struct Watched<const METADATA_ONLY: bool>(pub Wire);

impl<const METADATA_ONLY: bool> kube::Resource for Watched<METADATA_ONLY> {
    type DynamicType = ApiResource;
    type Scope = kube::core::DynamicResourceScope;

    fn kind(resource: &ApiResource) -> Cow<'_, str> {
        Cow::from(&resource.kind)
    }

    fn group(resource: &ApiResource) -> Cow<'_, str> {
        Cow::from(&resource.group)
    }

    fn version(resource: &ApiResource) -> Cow<'_, str> {
        Cow::from(&resource.version)
    }

    fn plural(resource: &ApiResource) -> Cow<'_, str> {
        Cow::from(&resource.plural)
    }

    fn metadata_api() -> bool {
        METADATA_ONLY
    }

    fn meta(&self) -> &ObjectMeta {
        &self.0.bookmark
    }

    fn meta_mut(&mut self) -> &mut ObjectMeta {
        &mut self.0.bookmark
    }
}
