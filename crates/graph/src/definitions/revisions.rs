//! GraphRevisions: each valid spec of a definition, numbered. Instances stay on the newest while an edit is invalid.

use futures::future::BoxFuture;
use runtime::{ApiError, Condition, Handler, Live, Next, Object, ObjectKey, Pass, Topic, Truth, conditions};
use serde_json::{Value, json};

use crate::definition::Graph;
use crate::retries::{Again, Retries};
use crate::{names, revision_resource};

const LONGEST_NAME: usize = 253;

fn revision_of(definition: &str) -> Topic {
    Topic::new("revision of", definition)
}

fn key(definition: &str, number: i64) -> ObjectKey {
    let mut name = format!("{definition}-r{number:05}");
    if name.len() > LONGEST_NAME {
        let suffix = format!("-r{number:05}-{:08x}", fnv(definition) as u32);
        name = definition[..LONGEST_NAME - suffix.len()].trim_end_matches(['.', '-']).to_owned() + &suffix;
    }
    revision_resource().key("", &name)
}

fn fnv(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

/// The same for specs that differ only in the order of resources and conditions, or in what is empty.
pub(super) fn hash(spec: &Value) -> String {
    fn drop_empty(value: &mut Value) {
        let is_empty = |value: &Value| [json!(null), json!(""), json!([]), json!({})].contains(value);
        value.as_object_mut().into_iter().for_each(|members| members.retain(|_, member| !is_empty(member)));
    }
    let mut spec = spec.clone();
    if let Some(resources) = spec.get_mut("resources").and_then(Value::as_array_mut) {
        resources.sort_by_cached_key(|resource| resource["id"].to_string());
        for resource in resources {
            for list in ["/readyWhen", "/includeWhen"] {
                resource
                    .pointer_mut(list)
                    .and_then(Value::as_array_mut)
                    .into_iter()
                    .for_each(|list| list.sort_by_key(Value::to_string));
            }
            drop_empty(resource);
        }
    }
    for level in ["/schema/metadata", "/schema", ""] {
        spec.pointer_mut(level).into_iter().for_each(drop_empty);
    }
    spec.sort_all_objects();
    format!("{:016x}", fnv(&spec.to_string()))
}

/// One definition's revisions, oldest first.
pub(super) struct Revisions {
    all: Vec<Live>,
    /// The highest number ever given out.
    pub last_issued: i64,
}

fn number(revision: &Live) -> i64 {
    revision.spec()["revision"].as_i64().unwrap_or(0)
}

impl Revisions {
    pub async fn of(pass: &Pass) -> Result<Self, ApiError> {
        let definition = &pass.object;
        let mut all: Vec<_> =
            pass.reader.stating(revision_of(&definition.key.name)).into_iter().map(Live::from).collect();
        let recorded = definition.status()["lastIssuedRevision"].as_i64().unwrap_or(0);
        // The watch may not have shown the newest yet.
        if recorded > 0 && all.iter().all(|revision| number(revision) != recorded) {
            all.extend(pass.runtime.cluster().get(&key(&definition.key.name, recorded)).await?);
        }
        all.sort_by_key(number);
        let last_issued = all.last().map_or(0, number).max(recorded);
        // Those of an earlier definition of this name are about to be collected.
        all.retain(|revision| {
            !revision.deleting && revision.controller.as_ref().is_none_or(|owner| *owner == definition.uid)
        });
        Ok(Self { all, last_issued })
    }

    pub fn newest_spec(&self) -> Option<&Value> {
        self.all.last().map(|revision| &revision.spec()["snapshot"]["spec"])
    }

    /// Sees to it that the newest revision holds the definition's spec, and that at most `most` are left.
    pub async fn issue(&mut self, pass: &Pass, graph: &Graph, most: usize) -> Result<(), ApiError> {
        let (definition, cluster) = (&pass.object, pass.runtime.cluster());
        let spec_hash = hash(definition.spec());
        let is_current = |revision: &Live| {
            let snapshot = &revision.spec()["snapshot"];
            // An older CRD of revisions may have pruned the snapshot.
            let is_of_generation = revision.controller.is_some() && snapshot["generation"] == definition.generation;
            is_of_generation || hash(&snapshot["spec"]) == spec_hash
        };
        if !self.all.last().is_some_and(is_current) {
            let (next, mut labels) = (self.last_issued.saturating_add(1), names::definition_labels(definition));
            labels.insert(names::REVISION_HASH.to_owned(), spec_hash);
            let owner = json!({
                "apiVersion": definition.key.resource.api_version(), "kind": definition.key.resource.kind,
                "name": definition.key.name, "uid": definition.uid, "controller": true,
            });
            let snapshot =
                json!({"name": definition.key.name, "generation": definition.generation, "spec": definition.spec()});
            let revision = json!({
                "metadata": {"labels": labels, "finalizers": [names::FINALIZER], "ownerReferences": [owner]},
                "spec": {"revision": next, "snapshot": snapshot},
            });
            self.all.push(cluster.create(&key(&definition.key.name, next), revision).await?);
            self.last_issued = next;
        }
        if let Some(newest) = self.all.last().filter(|newest| !newest.has_status) {
            // The cache may be behind the last pass's write.
            if let Some(newest) = cluster.get(&newest.key).await?.filter(|newest| !newest.has_status) {
                let list = [("GraphVerified", "Verified"), ("Ready", "Ready")]
                    .map(|(kind, reason)| Condition::new(kind, Truth::True, reason, ""));
                let mut status = graph.outline();
                status["conditions"] =
                    conditions(&list, &Value::Null, newest.generation, pass.runtime.clock().now(), &[]);
                cluster.replace_status(&newest, &status).await?;
            }
        }
        for old in &self.all[..self.all.len().saturating_sub(most)] {
            cluster.delete(old).await?;
        }
        Ok(())
    }
}

/// Lets a deleted revision go, and makes each known to its definition.
#[derive(Default)]
pub(super) struct Keeper(Retries);

impl Handler for Keeper {
    fn reconcile<'a>(&'a self, pass: &'a mut Pass) -> BoxFuture<'a, Next> {
        Box::pin(async move {
            let released = if pass.object.deleting { pass.remove_finalizer(names::FINALIZER).await } else { Ok(()) };
            self.0.next(&pass.object.key, released.map(|()| Again::Never))
        })
    }

    fn facts(&self, revision: &Live) -> Vec<Topic> {
        revision.spec()["snapshot"]["name"].as_str().map(revision_of).into_iter().collect()
    }

    fn is_edit(&self, old: &Object, new: &Object) -> bool {
        old.deleting != new.deleting
    }

    fn is_for_every_shard(&self) -> bool {
        true
    }

    fn forget(&self, key: &ObjectKey) {
        self.0.forget(key);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn order_and_emptiness_make_no_new_revision() {
        let (a, b) = (json!({"id": "a", "readyWhen": ["${x}", "${y}"]}), json!({"id": "b", "template": {"data": {}}}));
        let plain = hash(&json!({"schema": {"kind": "K"}, "resources": [a, b]}));
        let shuffled = json!({"id": "a", "readyWhen": ["${y}", "${x}"], "forEach": []});
        assert_eq!(
            hash(&json!({"resources": [b, shuffled], "schema": {"kind": "K", "metadata": {"labels": {}}}})),
            plain
        );
        assert_ne!(
            hash(&json!({"schema": {"kind": "K"}, "resources": [a, {"id": "b", "template": {"data": null}}]})),
            plain
        );
    }

    #[test]
    fn a_long_name_is_cut_to_fit() {
        assert_eq!(key("shop", 3).name, "shop-r00003");
        let [first, second] = ["a", "b"].map(|last| key(&format!("{}{last}", "x".repeat(252)), 3));
        assert!(first != second && first.name.len() == LONGEST_NAME);
    }
}
