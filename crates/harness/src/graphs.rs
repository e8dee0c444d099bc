//! Worlds that serve kro's API.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use base64::Engine;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tokio::sync::{Mutex, MutexGuard};

use crate::chart::is_allowed;
use crate::{Handle, Site, World, condition, documents};

/// Definitions are cluster-wide and every controller serves them all, so a site has one test at a time.
static SITES: [Mutex<Option<Arc<Site>>>; 2] = [Mutex::const_new(None), Mutex::const_new(None)];

pub struct GraphWorld {
    world: World,
    _site: Option<MutexGuard<'static, Option<Arc<Site>>>>,
}

impl Deref for GraphWorld {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

impl DerefMut for GraphWorld {
    fn deref_mut(&mut self) -> &mut World {
        &mut self.world
    }
}

impl GraphWorld {
    pub async fn running() -> Self {
        Self::with_flags(&[]).await
    }

    pub async fn with_flags(flags: &[&str]) -> Self {
        let mut world = Self::stopped().await;
        world.flags.extend(flags.iter().map(|flag| flag.to_string()));
        world.start().await;
        world
    }

    /// Its controller may make ConfigMaps, Secrets, Services, workloads, and instances in `kro.run` or `test.dev`.
    pub async fn stopped() -> Self {
        let mut held = futures::future::select_all(SITES.iter().map(|site| Box::pin(site.lock()))).await.0;
        let is_new = held.is_none();
        let world = Self::at(held.get_or_insert_with(Site::separate).clone()).await;
        if is_new {
            world.grant(&["", "apps", "batch", "kro.run", "test.dev"], "configmaps").await;
        }
        world.forget_definitions().await;
        Self { _site: Some(held), ..world }
    }

    /// With no controller yet, and no permissions beyond the chart's.
    pub async fn at(site: Arc<Site>) -> Self {
        let mut world = World::at(site).await;
        world.flags.push("--api=kro".into());
        Self { world, _site: None }
    }

    /// Removes those that earlier tests left, and leaves their CRDs.
    async fn forget_definitions(&self) {
        let admin: kube::Client = self.site.cluster.config().await.try_into().unwrap();
        for resource in [graph::definition_resource(), graph::revision_resource()] {
            let path = format!("/apis/{}/{}", resource.api_version(), resource.plural);
            let listed: Value =
                admin.request(kube::core::Request::new(path).list(&Default::default()).unwrap()).await.unwrap();
            for object in engine::document::items(&listed, "items") {
                let left = Handle::of(&admin, object, "");
                // The garbage collector may be ahead of us.
                if left.try_patch(json!({"metadata": {"finalizers": null}})).await.is_ok() {
                    left.delete().await;
                }
            }
        }
    }

    /// Allows everything in some API groups, as an operator would. `sample` is a resource of the first.
    pub async fn grant(&self, groups: &[&str], sample: &str) {
        let metadata = json!({
            "name": format!("{sample}-{}", self.namespace), "labels": {"rbac.kro.run/aggregate-to-controller": "true"},
        });
        let rules = json!([{"apiGroups": groups, "resources": ["*"], "verbs": ["*"]}]);
        self.create(&json!({"apiVersion": "rbac.authorization.k8s.io/v1", "kind": "ClusterRole", "metadata": metadata, "rules": rules})).await;
        self.await_permission(groups[0], sample).await;
    }

    pub async fn await_permission(&self, group: &str, resource: &str) {
        let admin: kube::Client = self.site.cluster.config().await.try_into().unwrap();
        let request = json!({"verb": "delete", "group": group, "resource": resource});
        let allowed = async || is_allowed(&admin, ("moorline", "moorline"), request.clone()).await.then_some(());
        self.meanwhile("the role be aggregated", allowed).await;
    }

    /// A definition named after its kind, from the YAML of its spec. The version defaults to `v1alpha1`.
    pub fn definition(spec: &str) -> Value {
        let mut spec = documents(spec).remove(0);
        spec["schema"]["apiVersion"] = json!("v1alpha1");
        let name = spec["schema"]["kind"].as_str().unwrap().to_lowercase();
        json!({"apiVersion": "kro.run/v1alpha1", "kind": "ResourceGraphDefinition", "metadata": {"name": name}, "spec": spec})
    }

    /// Creates such a definition, and waits until it is served.
    pub async fn define(&self, spec: &str) -> Handle {
        let definition = self.create(&Self::definition(spec)).await;
        self.in_state(&definition, "Active").await;
        definition
    }

    pub async fn instance(&self, kind: &str, name: &str, spec: Value) -> Handle {
        self.create(&json!({"apiVersion": "kro.run/v1alpha1", "kind": kind, "metadata": {"name": name}, "spec": spec}))
            .await
    }

    /// A handle for an object in the world's namespace, with its kind as `v1/ConfigMap`.
    pub fn object(&self, kind: &str, name: &str) -> Handle {
        let (api_version, kind) = kind.rsplit_once('/').unwrap();
        self.handle(&json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": name}}))
    }

    pub fn config_map(&self, name: &str) -> Handle {
        self.object("v1/ConfigMap", name)
    }

    /// Waits for something to hold of an object, and returns the object.
    pub async fn shows(&self, handle: &Handle, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
        self.until(&format!("{handle} show {what}"), async || handle.find().await.filter(&holds)).await
    }

    pub async fn has(&self, handle: &Handle, pointer: &str, value: impl Into<Value>) -> Value {
        let value = value.into();
        self.shows(handle, &format!("{value} at {pointer}"), |object| {
            *object.pointer(pointer).unwrap_or(&Value::Null) == value
        })
        .await
    }

    /// Waits for a definition or an instance to reach a state, at its present generation.
    pub async fn in_state(&self, handle: &Handle, state: &str) -> Value {
        self.says(handle, state, "").await
    }

    /// The same, with some words in the message of `Ready`.
    pub async fn says(&self, handle: &Handle, state: &str, words: &str) -> Value {
        self.shows(handle, &format!("{state} {words}"), |object| {
            let observed = &object["status"]["conditions"][0]["observedGeneration"];
            object["status"]["state"] == state
                && *observed == object["metadata"]["generation"]
                && crate::message(object).contains(words)
        })
        .await
    }

    /// Each write as `verb name`, with its subresource if it has one.
    pub fn writes_to(&self, plural: &str) -> Vec<String> {
        let writes = self.object_writes().into_iter().filter(|call| call.resource == plural);
        writes.map(|call| format!("{} {} {}", call.verb, call.name, call.subresource).trim_end().to_owned()).collect()
    }

    /// Asserts that a new process goes over everything and writes nothing, not even an Event.
    pub async fn assert_quiet_after_restart(&mut self) {
        self.settle().await;
        self.stop().await;
        self.clear_calls();
        self.start().await;
        self.pass_time(std::time::Duration::from_secs(600)).await;
        let is_served =
            self.kube.requests().iter().any(|call| call.verb == "get" && call.resource == "customresourcedefinitions");
        if !is_served || self.kube.writes().iter().any(|call| call.resource != "leases") {
            self.fail("a restart should read and not write").await;
        }
    }

    /// Waits for an instance's children as kro 0.9.3 leaves them to be taken over, with none made again.
    pub async fn take_over_from_kro(&mut self) {
        let spec = "
schema: {kind: Heritage, spec: {extra: boolean}, status: {first: '${first.data.value}'}}
resources:
  - {id: first, template: {apiVersion: v1, kind: ConfigMap, metadata: {name: first}, data: {value: a}}}
  - {id: second, template: {apiVersion: v1, kind: ConfigMap, metadata: {name: second}, data: {copy: '${first.data.value}'}}}";
        let definition = self.create(&Self::definition(spec)).await;
        definition.patch(json!({"metadata": {"finalizers": ["kro.run/finalizer"]}})).await;
        let kro = json!({"kro.run/owned": "true", "kro.run/kro-version": "v0.9.3"});
        let mut labels = kro.clone();
        labels["kro.run/resource-graph-definition-name"] = json!("heritage");
        labels["kro.run/resource-graph-definition-id"] = definition.get().await["metadata"]["uid"].take();

        let (text, object) =
            (json!({"type": "string"}), |properties| json!({"type": "object", "properties": properties}));
        let conditions = json!({"type": "array", "items": object(json!({"type": text, "status": text, "reason": text, "message": text}))});
        let schema = runtime::crd::object(
            object(json!({"extra": {"type": "boolean"}})),
            object(json!({"first": text, "state": text, "conditions": conditions})),
        );
        let resource = runtime::Resource::new("kro.run", "v1alpha1", "Heritage", "heritages");
        let mut crd = runtime::crd::definition(&resource, "Namespaced", schema, &[]);
        crd["metadata"]["labels"] = labels.clone();
        let crd = self.create(&crd).await;
        self.meanwhile("the CRD be served", async || {
            (condition(&crd.get().await, "Established")["status"] == "True").then_some(())
        })
        .await;

        let instance = self.instance("Heritage", "old", json!({})).await;
        let digest = Sha256::digest(format!("old.{}.Heritage.kro.run", self.namespace));
        let id = format!("applyset-{}-v1", base64::prelude::BASE64_URL_SAFE_NO_PAD.encode(digest));
        instance
            .apply_as("kro.run/labeller", json!({"metadata": {"finalizers": ["kro.run/finalizer"], "labels": labels}}))
            .await;
        let annotations = json!({
            "applyset.kubernetes.io/tooling": "kro/v0.9.3",
            "applyset.kubernetes.io/contains-group-kinds": "ConfigMap",
            "applyset.kubernetes.io/additional-namespaces": "",
        });
        let parent = json!({"metadata": {"labels": {"applyset.kubernetes.io/id": id}, "annotations": annotations}});
        instance.apply_as("kro.run/applyset-parent", parent).await;
        let mut labels = json!({
            "applyset.kubernetes.io/part-of": id, "app.kubernetes.io/managed-by": "kro",
            "kro.run/instance-id": instance.get().await["metadata"]["uid"], "kro.run/instance-name": "old",
            "kro.run/instance-namespace": self.namespace, "kro.run/instance-group": "kro.run",
            "kro.run/instance-version": "v1alpha1", "kro.run/instance-kind": "Heritage",
        });
        engine::document::merge(&mut labels, kro);
        let mut children = Vec::new();
        for (name, data) in
            [("first", json!({"value": "a", "dropped": "b"})), ("second", json!({"copy": "a"})), ("retired", json!({}))]
        {
            labels["kro.run/node-id"] = json!(name);
            let child = self.config_map(name);
            child.apply_as("kro.run/applyset", json!({"metadata": {"labels": labels}, "data": data})).await;
            children.push((child.get().await, child));
        }

        self.start().await;
        self.in_state(&definition, "Active").await;
        assert_eq!(self.in_state(&instance, "ACTIVE").await["status"]["first"], "a");
        for (before, child) in &children[..2] {
            let (after, mut labels) = (child.get().await, before["metadata"]["labels"].clone());
            labels["kro.run/kro-version"] = after["metadata"]["labels"]["kro.run/kro-version"].clone();
            assert_eq!(
                (&after["metadata"]["uid"], &after["metadata"]["labels"]),
                (&before["metadata"]["uid"], &labels)
            );
            assert_eq!(
                after["data"].as_object().unwrap().len(),
                1,
                "a field that left the template must leave the child"
            );
        }
        assert_eq!(self.writes_to("configmaps"), ["patch first", "patch second", "delete retired"]);
        self.assert_quiet_after_restart().await;
        self.remove(&[instance]).await;
        assert_eq!(self.writes_to("configmaps"), ["delete second", "delete first"]);
    }
}
