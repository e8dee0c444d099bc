//! kro's labels, annotations and field managers. They stay as kro writes them, so that either can take over.

use std::collections::BTreeMap;

use runtime::Object;
use sha2::{Digest, Sha256};

pub const FINALIZER: &str = "kro.run/finalizer";

pub const CHILD_MANAGER: &str = "kro.run/applyset";
pub const PARENT_MANAGER: &str = "kro.run/applyset-parent";
pub const LABELLER: &str = "kro.run/labeller";

/// The release whose behaviour is served. It does not follow Moorline's, so that an upgrade relabels nothing.
pub const KRO_VERSION: &str = "v0.10.0-moorline";

pub const OWNED: &str = "kro.run/owned";
pub const VERSION: &str = "kro.run/kro-version";
pub const DEFINITION_NAME: &str = "kro.run/resource-graph-definition-name";
pub const DEFINITION_ID: &str = "kro.run/resource-graph-definition-id";
pub const REVISION_HASH: &str = "kro.run/graph-revision-hash";
pub const NODE_ID: &str = "kro.run/node-id";
pub const COLLECTION_INDEX: &str = "kro.run/collection-index";
pub const COLLECTION_SIZE: &str = "kro.run/collection-size";
pub const MANAGED_BY: &str = "app.kubernetes.io/managed-by";
pub const PART_OF: &str = "applyset.kubernetes.io/part-of";

pub const APPLY_ORDER: &str = "internal.kro.run/apply-order";
pub const DELETION_POLICY: &str = "kro.run/deletion-policy";
pub const RECONCILE: &str = "kro.run/reconcile";
pub const ALLOW_BREAKING_CHANGES: &str = "kro.run/allow-breaking-changes";

const LONGEST_LABEL: usize = 63;

pub type Metadata = BTreeMap<String, String>;

/// Whether a label or annotation is kro's own.
pub fn is_reserved(key: &str) -> bool {
    key.starts_with("kro.run/") || key.starts_with("internal.kro.run/")
}

/// The text itself, or a hash of it if it is too long.
pub fn label_value(text: &str) -> String {
    if text.len() <= LONGEST_LABEL {
        text.to_owned()
    } else {
        format!("h-{}", hex::encode(&Sha256::digest(text)[..20]))
    }
}

pub fn metadata<const N: usize>(pairs: [(&str, &str); N]) -> Metadata {
    pairs.into_iter().map(|(key, value)| (key.to_owned(), value.to_owned())).collect()
}

/// What a definition's CRD, revisions and instances bear.
pub fn definition_labels(definition: &Object) -> Metadata {
    let name = label_value(&definition.key.name);
    metadata([(OWNED, "true"), (VERSION, KRO_VERSION), (DEFINITION_NAME, &name), (DEFINITION_ID, &definition.uid)])
}

pub fn includes(all: &Metadata, some: &Metadata) -> bool {
    some.iter().all(|(key, value)| all.get(key) == Some(value))
}
