//! Kubernetes objects, kept small enough to cache by the thousand.

use std::collections::BTreeMap;
use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Deref;
use std::sync::Arc;
use std::time::Instant;

use jiff::Timestamp;
use kube::api::ApiResource;
use serde_json::{Value, json};

use super::Wire;

/// A kind of object, and its place in the API.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Resource(Arc<Names>);

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Names {
    pub group: String,
    pub version: String,
    pub kind: String,
    pub plural: String,
}

impl Deref for Resource {
    type Target = Names;

    fn deref(&self) -> &Names {
        &self.0
    }
}

impl Resource {
    pub fn new(group: &str, version: &str, kind: &str, plural: &str) -> Self {
        Self(Arc::new(Names { group: group.into(), version: version.into(), kind: kind.into(), plural: plural.into() }))
    }

    pub fn namespaces() -> Self {
        Self::new("", "v1", "Namespace", "namespaces")
    }

    pub fn config_maps() -> Self {
        Self::new("", "v1", "ConfigMap", "configmaps")
    }

    pub fn secrets() -> Self {
        Self::new("", "v1", "Secret", "secrets")
    }

    pub fn leases() -> Self {
        Self::new("coordination.k8s.io", "v1", "Lease", "leases")
    }

    pub fn definitions() -> Self {
        Self::new("apiextensions.k8s.io", "v1", "CustomResourceDefinition", "customresourcedefinitions")
    }

    pub fn api_version(&self) -> String {
        if self.group.is_empty() { self.version.clone() } else { format!("{}/{}", self.group, self.version) }
    }

    /// The name of the CustomResourceDefinition.
    pub fn definition_name(&self) -> String {
        format!("{}.{}", self.plural, self.group)
    }

    /// An empty namespace means a cluster-scoped object.
    pub fn key(&self, namespace: &str, name: &str) -> ObjectKey {
        ObjectKey(Arc::new(Address { resource: self.clone(), namespace: namespace.into(), name: name.into() }))
    }

    pub(crate) fn to_api_resource(&self) -> ApiResource {
        let Names { group, version, kind, plural } = &*self.0;
        let (group, version, kind, plural) = (group.clone(), version.clone(), kind.clone(), plural.clone());
        ApiResource { api_version: self.api_version(), group, version, kind, plural }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ObjectKey(Arc<Address>);

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Address {
    pub resource: Resource,
    pub namespace: String,
    pub name: String,
}

impl Deref for ObjectKey {
    type Target = Address;

    fn deref(&self) -> &Address {
        &self.0
    }
}

impl fmt::Display for ObjectKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.namespace.as_str() {
            "" => write!(f, "{} {}", self.resource.kind, self.name),
            namespace => write!(f, "{} {namespace}/{}", self.resource.kind, self.name),
        }
    }
}

/// An object as it is cached: the metadata that controllers use, and the rest as JSON text.
pub struct Object {
    pub key: ObjectKey,
    pub uid: String,
    /// The `resourceVersion`, which rises with every write to objects of one kind.
    pub version: u64,
    pub generation: i64,
    pub created: Timestamp,
    pub deleting: bool,
    pub labels: BTreeMap<String, String>,
    pub annotations: BTreeMap<String, String>,
    pub finalizers: Vec<String>,
    /// The UID of the owner that controls it.
    pub controller: Option<String>,
    pub has_status: bool,
    /// Its body nests more than 128 deep, and reads as empty.
    pub too_deep: bool,
    pub(crate) received: Instant,
    pub(crate) body_hash: u64,
    body: Box<str>,
    /// As JSON text, or nothing.
    rare_metadata: Box<str>,
    /// Each manager that wrote by server-side apply, and its `fieldsV1` as JSON text.
    appliers: Box<[(Box<str>, Box<str>)]>,
}

impl Object {
    pub fn annotation(&self, key: &str) -> Option<&str> {
        self.annotations.get(key).map(String::as_str)
    }

    pub fn has_finalizer(&self, finalizer: &str) -> bool {
        self.finalizers.iter().any(|present| present == finalizer)
    }

    /// Everything beside `apiVersion`, `kind` and `metadata`.
    pub fn body(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_default()
    }

    /// `ownerReferences`, `generateName` and `deletionTimestamp`, which few objects have. Null if it has none.
    pub fn rare_metadata(&self) -> Value {
        serde_json::from_str(&self.rare_metadata).unwrap_or_default()
    }

    /// Of its body, in bytes.
    pub fn size(&self) -> usize {
        self.body.len()
    }

    /// The fields that a manager holds by server-side apply. The caches of served kinds do not keep them.
    pub fn applied_by(&self, manager: &str) -> Option<Value> {
        let (_, fields) = self.appliers.iter().find(|(applier, _)| **applier == *manager)?;
        Some(serde_json::from_str(fields).unwrap_or_default())
    }
}

/// Shows no body, which may be a Secret's.
impl fmt::Debug for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at version {}", self.key, self.version)
    }
}

/// An object with its body parsed, for the length of one pass.
#[derive(Clone)]
pub struct Live {
    pub object: Arc<Object>,
    pub body: Value,
}

impl Deref for Live {
    type Target = Object;

    fn deref(&self) -> &Object {
        &self.object
    }
}

impl From<Arc<Object>> for Live {
    fn from(object: Arc<Object>) -> Self {
        Self { body: object.body(), object }
    }
}

impl Live {
    pub(crate) fn without_appliers(resource: &Resource, mut wire: Wire) -> Self {
        wire.metadata.managed_fields.clear();
        Self::new(resource, wire)
    }

    pub(crate) fn new(resource: &Resource, Wire { mut metadata, body: text, .. }: Wire) -> Self {
        // A second copy of the whole object, which no controller reads.
        metadata.annotations.remove("kubectl.kubernetes.io/last-applied-configuration");
        let (body, text, too_deep) = match serde_json::from_str::<Value>(&text) {
            Ok(body) => (body, text, false),
            Err(_) => (json!({}), "{}".to_owned(), true),
        };
        let owners = &metadata.owner_references;
        let controller = owners.iter().find(|owner| owner["controller"] == true);
        let (prefix, deleted) = (metadata.generate_name, metadata.deletion_timestamp);
        let rare = (!owners.is_empty() || prefix.is_some() || deleted.is_some()).then(|| {
            json!({"ownerReferences": owners, "generateName": prefix, "deletionTimestamp": deleted}).to_string()
        });
        let appliers = metadata.managed_fields.into_iter().filter_map(|entry| {
            let fields = entry.fields_v1.filter(|_| entry.operation == "Apply" && entry.subresource.is_empty())?;
            Some((entry.manager.into(), fields.into()))
        });
        let object = Object {
            key: resource.key(&metadata.namespace, &metadata.name),
            uid: metadata.uid,
            version: metadata.resource_version.parse().unwrap_or_default(),
            generation: metadata.generation,
            created: metadata.creation_timestamp.unwrap_or_default(),
            deleting: metadata.deletion_timestamp.is_some(),
            labels: metadata.labels,
            annotations: metadata.annotations,
            finalizers: metadata.finalizers,
            controller: controller.and_then(|owner| owner["uid"].as_str()).map(str::to_owned),
            has_status: body.get("status").is_some_and(|status| *status != json!({})),
            too_deep,
            received: Instant::now(),
            body_hash: BuildHasherDefault::<DefaultHasher>::default().hash_one(&text),
            body: text.into(),
            rare_metadata: rare.unwrap_or_default().into(),
            appliers: appliers.collect(),
        };
        Self { object: Arc::new(object), body }
    }

    /// From a whole object in JSON.
    pub fn parse(resource: &Resource, object: Value) -> Result<Self, serde_json::Error> {
        Ok(Self::new(resource, serde_json::from_value(object)?))
    }

    pub fn spec(&self) -> &Value {
        &self.body["spec"]
    }

    pub fn status(&self) -> &Value {
        &self.body["status"]
    }

    /// The whole object, with the metadata that is cached.
    pub fn to_value(&self) -> Value {
        let Address { resource, namespace, name } = &*self.key;
        let mut whole = self.body.clone();
        whole["apiVersion"] = json!(resource.api_version());
        whole["kind"] = json!(resource.kind);
        whole["metadata"] = json!({
            "name": name, "namespace": namespace, "uid": self.uid, "generation": self.generation,
            "creationTimestamp": self.created, "labels": self.labels, "annotations": self.annotations,
        });
        whole
    }
}
