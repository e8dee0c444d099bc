//! Removing a parent's children, dependents first. It goes by the inventory and the children alone, and evaluates
//! nothing.

use std::collections::HashSet;
use std::sync::Arc;

use futures::{StreamExt, stream};
use runtime::{ApiError, Live, Object, Pass};
use serde_json::{Map, Value, json};

use super::{ApplySet, Inventory, refusal, unreadable};
use crate::definition::Graph;
use crate::kinds::{self, Kind};
use crate::names;

const AT_ONCE: usize = 16;
/// Of rounds in which nothing was removed.
const MOST_SETBACKS: usize = 3;
/// An inventory is an annotation that the instance's author can write.
const MOST_KINDS: usize = 1000;

pub(crate) struct Sweep<'a> {
    pub pass: &'a Pass,
    pub set: &'a ApplySet,
    pub inventory: &'a Inventory,
    /// Spares a look-up of each kind, and ranks children from before ranks were stored.
    pub graph: Option<&'a Graph>,
    /// The UIDs of the children that stay.
    pub keep: &'a HashSet<String>,
}

impl Sweep<'_> {
    /// Returns the children that are being deleted and hold up the rest, whose going wakes the parent. None means done.
    pub async fn run(&self) -> Result<Vec<Live>, String> {
        let (kinds, mut setbacks) = (self.kinds().await?, 0);
        while setbacks < MOST_SETBACKS {
            let mut wave = self.members(&kinds).await?;
            let Some(top) = wave.iter().map(|child| self.rank(child)).max() else { return Ok(wave) };
            wave.retain(|child| self.rank(child) == top);
            let is_due = |child: &&Live| !child.deleting || is_kept(child);
            if !wave.iter().any(|child| is_due(&child)) && self.are_watched(&wave).await? {
                return Ok(wave);
            }
            let removals: Vec<_> = wave.iter().filter(is_due).map(|child| self.remove(child)).collect();
            let outcomes: Vec<_> = stream::iter(removals).buffered(AT_ONCE).collect().await;
            let removed: Vec<bool> = outcomes.into_iter().collect::<Result<_, _>>()?;
            setbacks += usize::from(!removed.contains(&true));
        }
        Err("The children keep changing while they are being removed. It will be retried.".into())
    }

    async fn kinds(&self) -> Result<Vec<Arc<Kind>>, String> {
        if self.inventory.kinds().count() > MOST_KINDS {
            return Err(format!(
                "The ApplySet annotation names more than {MOST_KINDS} kinds. Remove those that are not its own."
            ));
        }
        let mut kinds = Vec::new();
        for (group, name) in self.inventory.kinds() {
            match self.graph.and_then(|graph| graph.child_kind(|known| known.group == group && known.kind == name)) {
                Some(kind) => kinds.push(kind.clone()),
                None => {
                    let found = kinds::locate(self.pass.runtime.cluster(), group, name).await;
                    kinds.extend(found.map_err(|error| {
                        format!("Moorline cannot find the kind {name}: {}", refusal(&error, false))
                    })?);
                }
            }
        }
        Ok(kinds)
    }

    /// From the API server, since a watch may not have shown the newest yet.
    async fn members(&self, kinds: &[Arc<Kind>]) -> Result<Vec<Live>, String> {
        let (runtime, selector) = (&self.pass.runtime, format!("{}={}", names::PART_OF, self.set.id));
        let mut namespaces = self.inventory.namespaces(&self.pass.object.key);
        if namespaces.len() > 1 && runtime.namespaces().is_empty() {
            namespaces = vec![""];
        }
        let mut members = Vec::new();
        for kind in kinds {
            for namespace in if kind.namespaced { &namespaces[..] } else { &[""] } {
                let failed =
                    |error| format!("Moorline cannot list {}: {}", kind.resource.plural, refusal(&error, false));
                match runtime.cluster().select(&kind.resource, namespace, &selector, 0).await {
                    Ok(found) => members.extend(found),
                    Err(error @ ApiError::NotFound(_)) => {
                        let (group, name) = (&kind.resource.group, &kind.resource.kind);
                        let Some(other) = kinds::locate(runtime.cluster(), group, name).await.map_err(failed)? else {
                            continue;
                        };
                        // The kind is still there, perhaps in another version than the template's.
                        let found = runtime.cluster().select(&other.resource, namespace, &selector, 0).await;
                        members.extend(found.map_err(|_| failed(error))?);
                    }
                    Err(error) => return Err(failed(error)),
                }
            }
        }
        members.retain(|child| self.set.has_member(child) && !self.keep.contains(&child.uid));
        Ok(members)
    }

    /// The highest goes first. Among equals, a role selector waits for the others.
    fn rank(&self, child: &Object) -> (usize, bool) {
        let from_graph = || {
            let (graph, id) = (self.graph?, child.labels.get(names::NODE_ID)?);
            Some(graph.places[graph.nodes.iter().position(|node| names::label_value(&node.id) == *id)?].rank)
        };
        let stored = child.annotation(names::APPLY_ORDER).and_then(|rank| rank.parse().ok());
        (stored.or_else(from_graph).unwrap_or(0), !kinds::is_role_selector(&child.key.resource))
    }

    /// False if the child has changed since it was listed.
    async fn remove(&self, child: &Live) -> Result<bool, String> {
        let cluster = self.pass.runtime.cluster();
        let (verb, outcome) = match is_kept(child) {
            true => ("release", cluster.patch(child, release(child)).await.map(drop)),
            false => ("delete", cluster.delete(child).await),
        };
        match outcome {
            Ok(()) | Err(ApiError::NotFound(_)) => {
                tracing::info!(object = %self.pass.object.key, child = %child.key, verb, "removed a child");
                Ok(true)
            }
            Err(ApiError::Conflict) => Ok(false),
            Err(error) => Err(format!("Moorline cannot {verb} {}: {}", child.key, refusal(&error, false))),
        }
    }

    /// Whether a watch has each of them, and so will show it going.
    async fn are_watched(&self, children: &[Live]) -> Result<bool, String> {
        for key in children.iter().map(|child| &child.key) {
            let watched = self.pass.reader.labelled(&key.resource, &key.namespace, names::PART_OF).await;
            if watched.map_err(|error| unreadable(&error))?.get(key).is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// A policy that cannot be read keeps the object, since only deletion cannot be undone.
fn is_kept(child: &Object) -> bool {
    let policy = child.annotation(names::DELETION_POLICY).unwrap_or_default().trim();
    !policy.is_empty() && !policy.eq_ignore_ascii_case("Delete")
}

/// A patch that takes off everything that ties a child to its parent.
fn release(child: &Object) -> Value {
    let is_ours = |(key, value): &(&String, &String)| {
        names::is_reserved(key)
            || *key == names::PART_OF
            || *key == super::wanted::STAMP
            || (*key == names::MANAGED_BY && *value == "kro")
    };
    let [labels, annotations] = [&child.labels, &child.annotations]
        .map(|all| all.iter().filter(is_ours).map(|(key, _)| (key.clone(), Value::Null)).collect::<Map<_, _>>());
    json!({"metadata": {"labels": labels, "annotations": annotations}})
}
