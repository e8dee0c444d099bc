//! Children that the walk did not apply: those that it did not reach, and those that have left the graph.

use std::collections::HashSet;
use std::sync::Arc;

use runtime::{ApiError, Live, Object};

use super::{State, Walk};
use crate::children::{Inventory, Sweep};
use crate::definition::{Node, Role};
use crate::instances::hitch::{Cause, Hitch, Stop};
use crate::names;

impl Walk<'_> {
    /// The children that the watches show, for one resource's kind.
    async fn cached_members(&self, node: &Node) -> Result<Vec<Arc<Object>>, Hitch> {
        let inventory = Inventory::stored(&self.pass.object).unwrap_or_default();
        let is_one_watch = !node.kind.namespaced || self.pass.runtime.namespaces().is_empty();
        let mut members = Vec::new();
        for namespace in if is_one_watch { vec![""] } else { inventory.namespaces(&self.pass.object.key) } {
            members.extend(self.watch(node, namespace).await?.with_value(&self.set.id));
        }
        Ok(members)
    }

    /// Status goes on showing a child that exists, while something before it is not ready.
    pub(super) async fn recall_unsettled(&mut self) {
        for (index, node) in self.graph.nodes.iter().enumerate() {
            if self.states[index] != State::Unsettled
                || node.role != Role::Child
                || !self.graph.mentioned.contains(&node.id)
            {
                continue;
            }
            let (mut members, id) = (self.cached_members(node).await.unwrap_or_default(), names::label_value(&node.id));
            members.retain(|child| {
                child.labels.get(names::NODE_ID) == Some(&id) && self.set.has_member(child) && !child.deleting
            });
            members.sort_by_key(|child| {
                child.labels.get(names::COLLECTION_INDEX).and_then(|index| index.parse::<usize>().ok())
            });
            let size = members.first().and_then(|child| child.labels.get(names::COLLECTION_SIZE)?.parse().ok());
            if members.len() == size.unwrap_or(1) {
                self.remember(index, members.into_iter().map(Live::from).collect());
            }
        }
    }

    pub(super) async fn prune(&mut self) -> Result<(), Stop> {
        let (mut needed, mut keep, mut kinds) = (Inventory::default(), HashSet::new(), Vec::<&Node>::new());
        for (node, children) in self.graph.nodes.iter().zip(&self.objects).filter(|(node, _)| node.role == Role::Child)
        {
            children.iter().for_each(|child| needed.add(&child.key, &self.pass.object.key));
            keep.extend(children.iter().map(|child| child.uid.clone()));
            if !children.is_empty() && kinds.iter().all(|known| known.kind.resource != node.kind.resource) {
                kinds.push(node);
            }
        }
        let inventory = Inventory::stored(&self.pass.object).unwrap_or_default();
        let mut has_strays = inventory != needed;
        for node in kinds {
            let is_stray = |child: &Arc<Object>| !keep.contains(&child.uid) && self.set.has_member(child);
            has_strays = has_strays || self.cached_members(node).await?.iter().any(is_stray);
        }
        if !has_strays {
            return Ok(());
        }
        self.confirm().await?;
        if !self.entry.is_current(self.pass.runtime.cluster()).await? {
            return Err(ApiError::Conflict.into());
        }
        let sweep =
            Sweep { pass: self.pass, set: self.set, inventory: Some(&inventory), graph: Some(self.graph), keep: &keep };
        match sweep.run().await.map_err(|message| Cause::Refusal.saying(message))?.first() {
            None => Ok(self.set.record(&needed, self.pass).await?),
            Some(going) => {
                let message =
                    format!("{} has left the graph and is being deleted.{}", going.key, sweep.reason_of(going));
                Err(Cause::Deletion.saying(message).into())
            }
        }
    }
}
