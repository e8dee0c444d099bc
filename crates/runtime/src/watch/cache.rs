//! One watch's objects.

use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use parking_lot::Mutex;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use super::Index;
use crate::{ApiError, Object, ObjectKey, Resource};

/// What one watch covers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Source {
    pub(crate) resource: Resource,
    pub(crate) namespace: Option<String>,
    pub(crate) name: Option<String>,
    /// Only objects that bear this label.
    pub(crate) label: Option<&'static str>,
    pub(crate) contents: Contents,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Contents {
    Objects,
    /// Only metadata is sent and nothing is kept, so memory does not grow with the number or size of the objects.
    ChangesOnly,
}

impl Source {
    pub fn all(resource: &Resource) -> Self {
        Self { resource: resource.clone(), namespace: None, name: None, label: None, contents: Contents::Objects }
    }

    /// The objects of one name, in every namespace.
    pub fn named(resource: &Resource, name: &str) -> Self {
        Self { name: Some(name.to_owned()), ..Self::all(resource) }
    }

    pub fn single(key: &ObjectKey) -> Self {
        Self::named(&key.resource, &key.name).within(&key.namespace)
    }

    pub(crate) fn within(self, namespace: &str) -> Self {
        Self { namespace: Some(namespace.to_owned()).filter(|namespace| !namespace.is_empty()), ..self }
    }

    pub(crate) fn changes_only(self) -> Self {
        Self { contents: Contents::ChangesOnly, ..self }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.resource.plural)?;
        self.name.iter().try_for_each(|name| write!(f, " named {name}"))?;
        self.namespace.iter().try_for_each(|namespace| write!(f, " in namespace {namespace}"))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Load {
    Loading,
    Loaded,
    /// The kind has no CRD, so there are no such objects.
    NotInstalled,
    /// It has never been listed. A watch that fails later keeps serving what it had.
    Failed(ApiError),
}

#[derive(Debug)]
pub(crate) struct Cache {
    pub source: Source,
    pub load: watch::Sender<Load>,
    /// Held while a change is passed on, so that the index sees one object's changes in order.
    pub objects: Mutex<HashMap<ObjectKey, Arc<Object>>>,
    /// For a source with a label, the objects by its value.
    pub by_label: Mutex<Index>,
    /// The highest version that the watch has shown since its last list.
    pub reached: AtomicU64,
    /// How often a list has begun or ended.
    pub lists: AtomicU64,
    pub ended: CancellationToken,
}

impl Cache {
    pub fn new(source: Source, ended: CancellationToken) -> Self {
        Self {
            source,
            load: watch::Sender::new(Load::Loading),
            objects: Mutex::default(),
            by_label: Mutex::default(),
            reached: AtomicU64::default(),
            lists: AtomicU64::default(),
            ended,
        }
    }

    pub fn get(&self, key: &ObjectKey) -> Option<Arc<Object>> {
        self.objects.lock().get(key).cloned()
    }

    pub fn all(&self) -> Vec<Arc<Object>> {
        self.objects.lock().values().cloned().collect()
    }

    /// Waits for the first list to end, one way or another.
    pub async fn settled(&self) -> Load {
        let mut load = self.load.subscribe();
        load.wait_for(|load| *load != Load::Loading).await.map_or(Load::Loading, |load| load.clone())
    }
}
