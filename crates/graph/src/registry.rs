//! The graph that each kind's instances follow.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use runtime::{ApiError, Class, Cluster, Object, ObjectKey, Reader, Resource, Runtime, Topic};

use crate::definition::Graph;
use crate::definition_resource;
use crate::names::Metadata;

pub(crate) struct Entry {
    /// The name of the definition that owns the kind.
    pub definition: String,
    pub edition: Edition,
    pub labels: Metadata,
    /// Or why there is none. Instances can be deleted without one.
    pub graph: Result<Compiled, String>,
}

/// The state of a definition that an entry was made from. Another replica can be ahead of it, and to follow an older
/// graph would prune what the newer one added.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Edition {
    pub uid: String,
    pub generation: i64,
    pub last_issued: i64,
}

impl Entry {
    pub fn key(&self) -> ObjectKey {
        definition_resource().key("", &self.definition)
    }

    pub fn is_for(&self, definition: &Object) -> bool {
        definition.uid == self.edition.uid && definition.generation <= self.edition.generation
    }

    /// Asks the API server. The same spec can also give a new revision, once a CRD arrives or a change is allowed.
    pub async fn is_current(&self, cluster: &Cluster) -> Result<bool, ApiError> {
        Ok(cluster.get(&self.key()).await?.is_some_and(|definition| {
            self.is_for(&definition)
                && definition.status()["lastIssuedRevision"].as_i64() <= Some(self.edition.last_issued)
        }))
    }
}

#[derive(Clone)]
pub(crate) struct Compiled {
    pub graph: Arc<Graph>,
    /// Of the spec that it came from.
    pub hash: String,
}

impl PartialEq for Compiled {
    fn eq(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|compiled| compiled.graph.nodes.iter().map(|node| &node.kind));
        self.hash == other.hash && ours.eq(theirs)
    }
}

#[derive(Default)]
pub(crate) struct Registry(Mutex<HashMap<Resource, Arc<Entry>>>);

/// Stated by every instance of a kind.
pub(crate) fn instance_of(resource: &Resource) -> Topic {
    Topic::new("instance of", resource)
}

fn graph_of(resource: &Resource) -> Topic {
    Topic::new("graph of", resource)
}

impl Registry {
    pub fn get(&self, resource: &Resource) -> Option<Arc<Entry>> {
        self.0.lock().get(resource).cloned()
    }

    /// Also has the reader's object woken when the entry changes.
    pub fn follow(&self, resource: &Resource, reader: &Reader) -> Option<Arc<Entry>> {
        reader.subscribe(graph_of(resource));
        self.get(resource)
    }

    pub fn set(&self, runtime: &Runtime, resource: &Resource, entry: Entry) {
        if self.get(resource).is_none_or(|old| (&old.edition, &old.graph) != (&entry.edition, &entry.graph)) {
            self.0.lock().insert(resource.clone(), Arc::new(entry));
            runtime.wake(graph_of(resource), Class::Normal);
        }
    }

    /// For a definition that has gone, or has lost its CRD. Instances that outlive it can still be deleted.
    pub fn withdraw(&self, runtime: &Runtime, definition: &str) {
        let owned: Vec<_> = self.0.lock().extract_if(|_, entry| entry.definition == definition).collect();
        for (resource, _) in owned {
            if runtime.stating(instance_of(&resource)).is_empty() {
                runtime.stop_serving(&resource);
            } else {
                let graph = Err(format!("ResourceGraphDefinition {definition} is gone, or no longer owns this kind."));
                self.set(
                    runtime,
                    &resource,
                    Entry {
                        definition: definition.to_owned(),
                        edition: Edition::default(),
                        labels: Metadata::new(),
                        graph,
                    },
                );
            }
        }
    }
}
