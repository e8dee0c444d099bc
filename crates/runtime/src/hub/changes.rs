//! What follows from an object appearing, changing or going.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::{Runtime, Settings};
use crate::watch::{Cache, Contents, Load};
use crate::{Class, Handler, Live, Object, ObjectKey, Resource, Topic};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// Taken whatever its version, since a restored cluster's versions go backwards.
    List,
    Watch,
    /// Read after a write failed.
    Refetch,
    /// Cached at once, so that no pass starts from before it.
    OwnWrite,
    /// The same, for a write that may have made the object.
    OwnApply,
}

impl Runtime {
    pub(crate) fn take_in(&self, cache: &Cache, new: Live, origin: Origin) {
        if cache.source.contents == Contents::ChangesOnly {
            return self.signal(cache, &new.key, &new.labels);
        }
        let mut objects = cache.objects.lock();
        let old = objects.get(&new.key).cloned();
        let is_news = match (&old, origin) {
            // The watch has already seen it go.
            (None, Origin::OwnWrite | Origin::Refetch) => false,
            (None, Origin::OwnApply) => cache.reached.load(Ordering::Relaxed) < new.version,
            (None, _) => true,
            (Some(old), Origin::List) => old.version != new.version,
            (Some(old), _) => old.version < new.version,
        };
        if !is_news {
            return;
        }
        objects.insert(new.key.clone(), new.object.clone());
        if let Some(label) = cache.source.label {
            return self.relabel(cache, label, &new.key, [old.as_deref(), Some(&new)], origin);
        }
        if let Some(handler) = self.handler_for(cache) {
            self.hand_over(&*handler, old.as_deref(), &new, origin);
        }
        drop(objects);
        self.announce(cache, &new.key, old.as_deref(), Some(&new));
    }

    pub(crate) fn take_out(&self, cache: &Cache, key: &ObjectKey, uid: &str) {
        if cache.source.contents == Contents::ChangesOnly {
            return self.signal(cache, key, &BTreeMap::new());
        }
        let mut objects = cache.objects.lock();
        let Some(old) = objects.get(key).filter(|old| old.uid == uid).cloned() else { return };
        objects.remove(key);
        if let Some(label) = cache.source.label {
            return self.relabel(cache, label, key, [Some(&old), None], Origin::Watch);
        }
        if let Some(handler) = self.handler_for(cache) {
            self.restate(key, &[], false);
            self.retire(&*handler, key);
        }
        drop(objects);
        self.announce(cache, key, Some(&old), None);
    }

    pub(crate) fn drop_all_but(&self, cache: &Cache, kept: &HashSet<ObjectKey>) {
        for object in cache.all().iter().filter(|object| !kept.contains(&object.key)) {
            self.take_out(cache, &object.key, &object.uid);
        }
    }

    pub(crate) fn set_load(&self, cache: &Cache, load: Load) {
        let before = cache.load.send_replace(load.clone());
        if before != Load::Loading && (before != load || load == Load::Loaded) {
            self.wake(Topic::new("source", &cache.source), Class::Normal);
        }
    }

    fn handler_for(&self, cache: &Cache) -> Option<Arc<dyn Handler>> {
        let handlers = self.0.handlers.read();
        let served = handlers.get(&cache.source.resource).filter(|served| served.sources.contains(&cache.source));
        served.map(|served| served.handler.clone())
    }

    fn relabel(&self, cache: &Cache, label: &str, key: &ObjectKey, versions: [Option<&Object>; 2], origin: Origin) {
        let [old, new] = versions.map(|version| version.and_then(|object| object.labels.get(label)));
        cache.by_label.lock().replace(key, new.map(|value| Topic::new("value", value)).as_slice());
        if origin != Origin::OwnApply && *cache.load.borrow() != Load::Loading {
            old.iter().chain(&new).for_each(|value| self.wake(Topic::labelled(label, value), Class::Urgent));
        }
    }

    pub(super) fn hand_over(&self, handler: &dyn Handler, old: Option<&Object>, new: &Live, origin: Origin) {
        self.restate(&new.key, &handler.facts(new), old.is_some_and(|old| old.deleting != new.deleting));
        let Settings { selector, observed_namespaces, .. } = &self.0.settings;
        let is_ours = |object: &Object| {
            !observed_namespaces.contains(&object.key.namespace)
                && (handler.is_for_every_shard() || selector.matches(&object.labels))
        };
        match old.filter(|old| old.uid == new.uid && is_ours(old)) {
            _ if !is_ours(new) => self.retire(handler, &new.key),
            None => {
                handler.forget(&new.key);
                let (class, lane) = handler.admission(new);
                self.0.queue.admit(&new.key, class, lane);
            }
            Some(old) if origin != Origin::OwnWrite && handler.is_edit(old, new) => {
                self.0.queue.edited(&new.key, new.version, Class::Urgent);
            }
            Some(_) => {}
        }
    }

    pub(super) fn retire(&self, handler: &dyn Handler, key: &ObjectKey) {
        self.0.queue.retire(key);
        self.0.interests.lock().replace(key, &[]);
        handler.forget(key);
    }

    /// Wakes those who asked about a fact that came or went, or about any of them if `all_changed`.
    fn restate(&self, key: &ObjectKey, facts: &[Topic], all_changed: bool) {
        let before = self.0.facts.lock().replace(key, facts);
        let gone = before.iter().filter(|fact| !facts.contains(fact));
        for fact in facts.iter().filter(|fact| all_changed || !before.contains(fact)).chain(gone) {
            self.wake_others(*fact, key, Class::Urgent);
        }
    }

    fn wake_others(&self, topic: Topic, except: &ObjectKey, class: Class) {
        let subscribers = self.0.interests.lock().objects(topic);
        subscribers.iter().filter(|key| *key != except).for_each(|key| self.0.queue.wake(key, class));
    }

    fn announce(&self, cache: &Cache, key: &ObjectKey, old: Option<&Object>, new: Option<&Object>) {
        // Nobody can have read the source before its first list.
        if *cache.load.borrow() == Load::Loading {
            return;
        }
        let is_namespace = key.resource.kind == "Namespace" && key.resource.group.is_empty();
        let matters = old.zip(new).is_none_or(|(old, new)| match is_namespace {
            true => (&old.labels, &old.annotations) != (&new.labels, &new.annotations),
            false => (old.body_hash, old.deleting, &old.uid) != (new.body_hash, new.deleting, &new.uid),
        });
        if matters {
            let class = if is_namespace { Class::Normal } else { Class::Urgent };
            // An object that refers to itself reads its own status, so it is not left out here.
            self.wake(Topic::object(key), class);
        }
        if old.zip(new).is_some_and(|(old, new)| (&old.labels, &old.annotations) != (&new.labels, &new.annotations)) {
            self.wake(Topic::metadata(key), Class::Normal);
        }
        for (_, observer) in self.0.observers.read().iter().filter(|(source, _)| *source == cache.source) {
            observer(self, old, new);
        }
    }

    fn signal(&self, cache: &Cache, key: &ObjectKey, labels: &BTreeMap<String, String>) {
        let is_definition = key.resource == Resource::definitions();
        if is_definition && let Some(definition) = self.0.definitions.lock().get_mut(&key.name) {
            definition.schema = Arc::default();
            definition.changes.send_replace(());
        }
        if *cache.load.borrow() == Load::Loading {
            return;
        }
        if is_definition {
            let group = key.name.split_once('.').map_or("", |(_, group)| group);
            [&key.name, group].iter().for_each(|name| self.wake(Topic::new("definitions", name), Class::Normal));
        }
        self.wake(Topic::object(key), Class::Urgent);
        for label in labels.iter().map(|(name, value)| Some((name.as_str(), value.as_str()))).chain([None]) {
            for namespace in ["", &key.namespace] {
                self.wake(Topic::kind(&key.resource, namespace, label), Class::Urgent);
            }
        }
    }
}
