//! The graph that each kind's instances follow.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use runtime::{Class, Reader, Resource, Runtime, Topic};

use crate::definition::Graph;
use crate::names::Metadata;

pub(crate) struct Entry {
    /// The name of the definition that owns the kind.
    pub definition: String,
    pub labels: Metadata,
    /// Or why there is none. Instances can be deleted without one.
    pub graph: Result<Compiled, String>,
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
        if self.get(resource).is_none_or(|old| (&old.labels, &old.graph) != (&entry.labels, &entry.graph)) {
            self.0.lock().insert(resource.clone(), Arc::new(entry));
            runtime.wake(graph_of(resource), Class::Normal);
        }
    }

    /// For a definition that has gone. Instances that outlive it can still be deleted.
    pub fn withdraw(&self, runtime: &Runtime, definition: &str) {
        let owned: Vec<_> = self.0.lock().extract_if(|_, entry| entry.definition == definition).collect();
        for (resource, _) in owned {
            if runtime.stating(instance_of(&resource)).is_empty() {
                runtime.stop_serving(&resource);
            } else {
                let graph = Err(format!("ResourceGraphDefinition {definition} is gone. Create it again to resume."));
                self.set(
                    runtime,
                    &resource,
                    Entry { definition: definition.to_owned(), labels: Metadata::new(), graph },
                );
            }
        }
    }
}
