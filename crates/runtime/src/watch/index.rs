//! Who says what, and who wants to know.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::{ObjectKey, Resource};

/// Anything that can be depended on: an object, an entry in a role map, "refers to that object".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Topic(u64, u64);

impl Topic {
    pub fn new(label: &'static str, subject: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        (label, &subject).hash(&mut hasher);
        let first = hasher.finish();
        subject.hash(&mut hasher);
        Self(first, hasher.finish())
    }

    pub fn object(key: &ObjectKey) -> Self {
        Self::new("object", key)
    }

    /// A cached object's labels and annotations, which [`Self::object`] does not cover.
    pub fn metadata(key: &ObjectKey) -> Self {
        Self::new("metadata", key)
    }

    /// The objects of a kind that is not cached, in one namespace or all, with one label or any.
    pub(crate) fn kind(resource: &Resource, namespace: &str, label: Option<(&str, &str)>) -> Self {
        Self::new("kind", (resource, namespace, label))
    }
}

/// A many-to-many relation between objects and topics.
#[derive(Debug, Default)]
pub(crate) struct Index {
    by_topic: HashMap<Topic, HashSet<ObjectKey>>,
    by_object: HashMap<ObjectKey, Vec<Topic>>,
}

impl Index {
    pub fn objects(&self, topic: Topic) -> Vec<ObjectKey> {
        self.by_topic.get(&topic).into_iter().flatten().cloned().collect()
    }

    pub fn add(&mut self, key: &ObjectKey, topic: Topic) {
        if self.by_topic.entry(topic).or_default().insert(key.clone()) {
            self.by_object.entry(key.clone()).or_default().push(topic);
        }
    }

    /// Returns the topics that the object had before.
    pub fn replace(&mut self, key: &ObjectKey, topics: &[Topic]) -> Vec<Topic> {
        let before = self.by_object.remove(key).unwrap_or_default();
        for topic in &before {
            if self.by_topic.get_mut(topic).is_some_and(|objects| objects.remove(key) && objects.is_empty()) {
                self.by_topic.remove(topic);
            }
        }
        topics.iter().for_each(|topic| self.add(key, *topic));
        before
    }
}
