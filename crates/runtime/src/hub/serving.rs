//! Which kinds are served and watched. That can change while the runtime runs.

use std::sync::Arc;
use std::time::Duration;

use super::{Runtime, Served, Settings};
use crate::watch::Cache;
use crate::{Handler, Live, Object, Resource, Source, Topic};

const UNUSED_AFTER: Duration = Duration::from_secs(600);

impl Runtime {
    /// Serves a namespaced kind, from whenever its CRD is installed.
    pub fn serve(&self, resource: &Resource, handler: Arc<dyn Handler>) {
        let sources = match self.0.settings.namespaces.as_slice() {
            [] => vec![Source::all(resource)],
            own => {
                let watched = own.iter().chain(&self.0.settings.observed_namespaces);
                watched.map(|namespace| Source::all(resource).within(namespace)).collect()
            }
        };
        self.begin_serving(resource, Served { handler, sources });
    }

    pub fn serve_cluster_scoped(&self, resource: &Resource, handler: Arc<dyn Handler>) {
        self.begin_serving(resource, Served { handler, sources: vec![Source::all(resource)] });
    }

    fn begin_serving(&self, resource: &Resource, served: Served) {
        self.0.handlers.write().insert(resource.clone(), served.clone());
        // Before that, `run` starts the watches.
        if !self.is_ready() {
            return;
        }
        for source in served.sources {
            for object in self.cache(source).objects.lock().values() {
                self.hand_over(&*served.handler, None, &Live::from(object.clone()), super::Origin::List);
            }
        }
    }

    /// Ends a kind's passes and its watches.
    pub fn stop_serving(&self, resource: &Resource) {
        let Some(Served { handler, sources }) = self.0.handlers.write().remove(resource) else { return };
        for source in sources {
            let Some(cache) = self.0.caches.lock().remove(&source) else { continue };
            cache.ended.cancel();
            for key in cache.objects.lock().keys() {
                self.0.facts.lock().replace(key, &[]);
                self.retire(&*handler, key);
            }
        }
    }

    pub fn is_serving(&self, resource: &Resource) -> bool {
        self.0.handlers.read().contains_key(resource)
    }

    /// Empty means every namespace.
    pub fn namespaces(&self) -> &[String] {
        &self.0.settings.namespaces
    }

    /// Whether a source is in a namespace that only some object names. Tenants can name any number of those.
    pub(crate) fn is_on_demand(&self, source: &Source) -> bool {
        let Settings { namespaces, observed_namespaces, .. } = &self.0.settings;
        let is_other = |name: &String| !namespaces.contains(name) && !observed_namespaces.contains(name);
        source.name.is_none() && source.namespace.as_ref().is_some_and(is_other)
    }

    pub(super) async fn end_once_unused(self, cache: Arc<Cache>) {
        loop {
            self.clock().sleep_until(self.clock().instant() + UNUSED_AFTER).await;
            // A reader subscribes before it takes this lock, so it gets either a watch that stays or a new one.
            let mut caches = self.0.caches.lock();
            if self.0.interests.lock().objects(Topic::new("source", &cache.source)).is_empty() {
                caches.remove(&cache.source);
                return cache.ended.cancel();
            }
        }
    }

    pub(crate) fn sources_of(&self, resource: &Resource) -> Vec<Source> {
        self.0.handlers.read().get(resource).map(|served| served.sources.clone()).unwrap_or_default()
    }

    pub(super) fn served(&self) -> Vec<Arc<Object>> {
        let sources: Vec<Source> = self.0.handlers.read().values().flat_map(|served| served.sources.clone()).collect();
        sources.into_iter().flat_map(|source| self.cache(source).all()).collect()
    }
}
