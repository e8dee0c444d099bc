//! Which kinds are served. That can change while the runtime runs.

use std::sync::Arc;

use super::{Runtime, Served};
use crate::{Handler, Live, Object, Resource, Source};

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

    pub(crate) fn sources_of(&self, resource: &Resource) -> Vec<Source> {
        self.0.handlers.read().get(resource).map(|served| served.sources.clone()).unwrap_or_default()
    }

    pub(super) fn served(&self) -> Vec<Arc<Object>> {
        let sources: Vec<Source> = self.0.handlers.read().values().flat_map(|served| served.sources.clone()).collect();
        sources.into_iter().flat_map(|source| self.cache(source).all()).collect()
    }
}
