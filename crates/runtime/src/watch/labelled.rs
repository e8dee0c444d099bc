//! The objects of a kind that bear one label, looked up by its value. Children are cached so, and the rest of their
//! kind is not.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use serde_json::Value;

use super::{Cache, Reader, Source, Topic, Unavailable};
use crate::hub::Origin;
use crate::{ApiError, Live, Object, ObjectKey, Resource, Runtime};

pub struct Labelled {
    runtime: Runtime,
    cache: Arc<Cache>,
}

impl Topic {
    /// Changes to the objects whose `label` is or was `value`, in every kind that is read through [`Labelled`].
    pub fn labelled(label: &str, value: &str) -> Self {
        Self::new("labelled", (label, value))
    }
}

impl Reader {
    /// Covers at least `namespace`. This subscribes to nothing: see [`Topic::labelled`].
    pub async fn labelled(
        &self,
        resource: &Resource,
        namespace: &str,
        label: &'static str,
    ) -> Result<Labelled, Unavailable> {
        let source = Source { label: Some(label), ..self.runtime.source_of(&resource.key(namespace, "")) };
        Ok(Labelled { runtime: self.runtime.clone(), cache: self.loaded(source).await? })
    }
}

impl Labelled {
    pub fn get(&self, key: &ObjectKey) -> Option<Arc<Object>> {
        self.cache.get(key)
    }

    pub fn with_value(&self, value: &str) -> Vec<Arc<Object>> {
        let keys = self.cache.by_label.lock().objects(Topic::new("value", value));
        keys.iter().filter_map(|key| self.cache.get(key)).collect()
    }

    /// As [`crate::Cluster::apply`]. The result is cached at once, so that no pass starts from before it.
    pub async fn apply(&self, key: &ObjectKey, manager: &str, manifest: &Value) -> Result<Live, ApiError> {
        let lists = self.cache.lists.load(Ordering::Relaxed);
        let live = self.runtime.cluster().apply(key, manager, manifest).await?;
        // A list since then may have shown that it is gone again.
        if self.cache.lists.load(Ordering::Relaxed) == lists {
            self.runtime.take_in(&self.cache, live.clone(), Origin::OwnApply);
        }
        Ok(live)
    }
}
