//! One pass through an instance's graph: each resource is rendered and applied once those before it are ready.

use std::collections::HashSet;
use std::sync::Arc;

use expr::{Bindings, Budget, EvalError, Type};
use futures::{StreamExt, stream};
use runtime::{ApiError, Labelled, Live, ObjectKey, Pass};
use serde_json::Value;

use super::apply::{Applier, Repairs};
use super::child::{Lineage, key_in};
use super::hitch::{Cause, Hitch, Stop};
use super::{external, values};
use crate::children::{ApplySet, Inventory, Sweep, Wanted, own_reason, unreadable};
use crate::definition::{Graph, Known, Node, Role, Slot, Stumble};
use crate::{Limits, names};

const AT_ONCE: usize = 16;
/// The API server takes no larger request.
const LARGEST_CHILD: usize = 3 << 20;
const LARGEST_GRAPH: usize = 16 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// What it should be is not known, or it is not so.
    Unsettled,
    LeftOut,
    NotReady,
    Ready,
}

pub(super) struct Walk<'a> {
    pass: &'a mut Pass,
    graph: &'a Graph,
    set: &'a ApplySet,
    limits: &'a Limits,
    repairs: &'a Repairs,
    lineage: Lineage,
    /// The instance's version when the pass began, until the API server has shown that it is current.
    unconfirmed: Option<u64>,
    states: Vec<State>,
    objects: Vec<Vec<Live>>,
    /// Each child as its group, kind, namespace and name.
    rendered: HashSet<[String; 4]>,
    rendered_size: usize,
    pub known: Known,
    pub budget: Budget,
    pub hitches: Vec<Hitch>,
}

impl<'a> Walk<'a> {
    /// `began_at` is the instance's version before the pass wrote to it.
    pub fn new(
        pass: &'a mut Pass,
        began_at: u64,
        (graph, set): (&'a Graph, &'a ApplySet),
        limits: &'a Limits,
        repairs: &'a Repairs,
    ) -> Self {
        let mut known = Known::default();
        known.bind("schema", values::instance(&pass.object, &graph.spec_schema), &graph.instance_type);
        Self {
            lineage: Lineage::of(&pass.object, set),
            unconfirmed: Some(began_at),
            states: vec![State::Unsettled; graph.nodes.len()],
            objects: vec![Vec::new(); graph.nodes.len()],
            rendered: HashSet::new(),
            rendered_size: 0,
            budget: Budget::default(),
            hitches: Vec::new(),
            known,
            pass,
            graph,
            set,
            limits,
            repairs,
        }
    }

    pub async fn run(&mut self) -> Result<(), ApiError> {
        for &index in &self.graph.order {
            match self.visit(index).await {
                Ok(state) => self.states[index] = state,
                Err(Stop::Hitch(hitch)) => self.hitches.push(hitch),
                Err(Stop::Instance(error)) => return Err(error),
            }
        }
        if self.states.contains(&State::Unsettled) {
            self.recall_unsettled().await;
            return Ok(());
        }
        match self.prune().await {
            Ok(()) => {}
            Err(Stop::Hitch(hitch)) => self.hitches.push(hitch),
            Err(Stop::Instance(error)) => return Err(error),
        }
        Ok(())
    }

    async fn visit(&mut self, index: usize) -> Result<State, Stop> {
        let (node, place) = (&self.graph.nodes[index], &self.graph.places[index]);
        if place.uses.iter().any(|used| self.states[*used] == State::LeftOut) {
            return Ok(State::LeftOut);
        }
        // A condition needs only what it mentions, so a resource can be left out while others still wait.
        for slot in &node.include_when {
            if self.are_ready(slot) && !self.is_included(node, slot)? {
                return Ok(State::LeftOut);
            }
        }
        if place.after.iter().any(|earlier| matches!(self.states[*earlier], State::Unsettled | State::NotReady)) {
            return Ok(State::Unsettled);
        }
        let objects = match node.role {
            Role::Child => self.apply(index).await?,
            Role::Named | Role::Selected => {
                let reference = self.render(node, &self.known.bindings.clone())?;
                external::read(node, &reference["metadata"], self.pass, self.limits.collection).await?
            }
        };
        if let Some(deep) = objects.iter().find(|object| object.too_deep) {
            return Err(Cause::Mistake.saying(format!("{} ({}) nests more than 128 deep.", node.id, deep.key)).into());
        }
        self.remember(index, objects);
        Ok(match self.check_ready(index) {
            Ok(()) => State::Ready,
            Err(hitch) => {
                self.hitches.push(hitch);
                State::NotReady
            }
        })
    }

    fn mentioned_in<'s>(&'s self, slot: &'s Slot) -> impl Iterator<Item = usize> + 's {
        slot.expression.variables().iter().filter_map(|name| self.graph.nodes.iter().position(|node| node.id == *name))
    }

    fn are_ready(&self, slot: &Slot) -> bool {
        self.mentioned_in(slot).all(|index| self.states[index] == State::Ready)
    }

    fn is_included(&mut self, node: &Node, slot: &Slot) -> Result<bool, Hitch> {
        slot.holds(&self.known.bindings, &mut self.budget).map_err(|stumble| match stumble.error {
            // Waiting would not help, and taking it for false would prune the resource.
            EvalError::Pending(what) if self.mentioned_in(slot).next().is_none() => {
                self.explain(node, slot.failed(format!("{what}. Set the field, or give it a default")))
            }
            _ => self.explain(node, stumble),
        })
    }

    fn explain(&self, node: &Node, Stumble { slot, error }: Stumble) -> Hitch {
        let (id, path, shown) = (&node.id, &slot.path, slot.shown());
        match error {
            EvalError::Failed(why) => Cause::Mistake.saying(format!("{id} fails at {path}, in {shown}: {why}.")),
            EvalError::Pending(what) => {
                let sources = self.mentioned_in(slot).flat_map(|index| &self.objects[index]);
                let reason = sources.map(own_reason).find(|reason| !reason.is_empty()).unwrap_or_default();
                Cause::Wait.saying(format!("{id} waits at {path} for {shown}: {what}.{reason}"))
            }
        }
    }

    fn render(&mut self, node: &Node, bindings: &Bindings) -> Result<Value, Hitch> {
        let rendered = node.body.render(bindings, &mut self.budget);
        rendered.map(Option::unwrap_or_default).map_err(|stumble| self.explain(node, stumble))
    }

    /// The bindings for each member of a collection, with the last iterator varying fastest.
    fn expand(&mut self, node: &Node) -> Result<Vec<Bindings>, Hitch> {
        let mut dimensions = Vec::new();
        for dimension in &node.for_each {
            let items = dimension.list.items(&self.known.bindings, &mut self.budget);
            dimensions.push((dimension, items.map_err(|stumble| self.explain(node, stumble))?));
        }
        let (size, most) = (
            dimensions.iter().fold(1_usize, |size, (_, items)| size.saturating_mul(items.len())),
            self.limits.collection,
        );
        if size > most {
            let message = format!("{} has {size} members, and --rgd-max-collection-size allows {most}.", node.id);
            return Err(Cause::Mistake.saying(message));
        }
        let mut members = vec![self.known.bindings.clone(); size.min(1)];
        for (dimension, items) in dimensions {
            let items: Vec<_> = items.into_iter().map(Arc::new).collect();
            let bind = |outer: &Bindings, item: &Arc<Value>| {
                let mut bindings = outer.clone();
                bindings.bind(&dimension.iterator, item.clone(), &dimension.element);
                bindings
            };
            members = members.iter().flat_map(|outer| items.iter().map(|item| bind(outer, item))).collect();
        }
        Ok(members)
    }

    fn wanted(&mut self, index: usize) -> Result<Vec<Wanted>, Hitch> {
        let node = &self.graph.nodes[index];
        let (lineage, members) = (self.lineage.for_node(node, &self.graph.places[index]), self.expand(node)?);
        let mistake = |why| Cause::Mistake.saying(format!("{} cannot be applied: {why}.", node.id));
        let mut children = Vec::new();
        for (position, bindings) in members.iter().enumerate() {
            let manifest = self.render(node, bindings)?;
            let key = key_in(&manifest["metadata"], node, &self.pass.object.key).map_err(mistake)?;
            if identity(&key) == identity(&self.pass.object.key) {
                return Err(mistake(format!("{key} is the instance itself")));
            }
            if !self.rendered.insert(identity(&key)) {
                return Err(mistake(format!("the graph renders {key} twice")));
            }
            let child = lineage.child(key, manifest, node.is_collection().then_some((position, members.len())));
            let child = child.map_err(mistake)?;
            self.rendered_size += child.size;
            if child.size > LARGEST_CHILD || self.rendered_size > LARGEST_GRAPH {
                return Err(mistake("a child can be 3 MiB, and an instance's children 16 MiB together".into()));
            }
            children.push(child);
        }
        Ok(children)
    }

    async fn watch(&self, node: &Node, namespace: &str) -> Result<Labelled, Hitch> {
        let watch = self.pass.reader.labelled(&node.kind.resource, namespace, names::PART_OF).await;
        watch.map_err(|error| Cause::Refusal.saying(format!("{}: {}", node.id, unreadable(&error))))
    }

    async fn apply(&mut self, index: usize) -> Result<Vec<Live>, Stop> {
        let node = &self.graph.nodes[index];
        let stored = Inventory::stored(&self.pass.object).unwrap_or_default();
        let (mut children, mut inventory) = (Vec::new(), stored.clone());
        for wanted in self.wanted(index)? {
            let watch = self.watch(node, &wanted.key.namespace).await?;
            let seen = watch.get(&wanted.key).map(Live::from);
            let in_place =
                seen.as_ref().is_some_and(|live| !live.deleting && wanted.is_in_place(live, names::CHILD_MANAGER));
            inventory.add(&wanted.key, &self.pass.object.key);
            children.push((wanted, seen, watch, in_place));
        }
        if inventory != stored {
            self.set.record(&inventory, self.pass).await?;
        }
        if children.iter().all(|(.., in_place)| *in_place) {
            return Ok(children.into_iter().filter_map(|(_, seen, ..)| seen).collect());
        }
        self.confirm().await?;
        let sensitive = self.graph.places[index].sensitive;
        let applier = Applier { pass: self.pass, set: self.set, repairs: self.repairs, id: &node.id, sensitive };
        let applies: Vec<_> =
            children.iter_mut().map(|(wanted, seen, watch, _)| applier.apply(wanted, seen.take(), watch)).collect();
        let outcomes: Vec<_> = stream::iter(applies).buffered(AT_ONCE).collect().await;
        Ok(outcomes.into_iter().collect::<Result<_, _>>()?)
    }

    /// A child's watch can be ahead of the instance's. Without this, a child that was deleted after its instance was
    /// suspended or deleted could be made again.
    async fn confirm(&mut self) -> Result<(), ApiError> {
        let instance = &self.pass.object;
        if self.unconfirmed.take() != Some(instance.version) {
            return Ok(());
        }
        let current = self.pass.runtime.cluster().get(&instance.key).await?;
        current.filter(|current| current.version == instance.version).map(drop).ok_or(ApiError::Conflict)
    }

    fn remember(&mut self, index: usize, objects: Vec<Live>) {
        let node = &self.graph.nodes[index];
        if self.graph.mentioned.contains(&node.id) {
            let mut wholes = objects.iter().map(values::whole);
            let value = if node.is_collection() { wholes.collect() } else { wholes.next().unwrap_or_default() };
            self.known.bind(&node.id, value, &node.value_type());
        }
        self.objects[index] = objects;
    }

    fn check_ready(&mut self, index: usize) -> Result<(), Hitch> {
        let (node, objects) = (&self.graph.nodes[index], &self.objects[index]);
        if node.ready_when.is_empty() {
            return Ok(());
        }
        let wholes: Vec<_> = objects.iter().map(|object| Arc::new(values::whole(object))).collect();
        let mut bindings = Bindings::default();
        if node.role == Role::Selected {
            bindings.bind(&node.id, Arc::new(wholes.iter().map(|whole| Value::clone(whole)).collect()), &Type::Dyn);
        }
        let name = if node.is_collection() { "each" } else { &node.id };
        for slot in &node.ready_when {
            let is_for_each = node.role != Role::Selected || slot.expression.variables().contains(name);
            let subjects: Vec<_> =
                if is_for_each { objects.iter().zip(&wholes).map(Some).collect() } else { vec![None] };
            for subject in subjects {
                subject.iter().for_each(|(_, whole)| bindings.bind(name, Arc::clone(whole), &Type::Dyn));
                let lack = match slot.holds(&bindings, &mut self.budget) {
                    Ok(true) => continue,
                    Ok(false) => "is false".to_owned(),
                    Err(Stumble { error: EvalError::Pending(what), .. }) => format!("finds {what}"),
                    Err(stumble) => return Err(self.explain(node, stumble)),
                };
                let (child, reason) =
                    subject.map(|(live, _)| (format!(" ({})", live.key), own_reason(live))).unwrap_or_default();
                return Err(Cause::Wait.saying(format!(
                    "{}{child} is not ready: {} {lack}.{reason}",
                    node.id,
                    slot.shown()
                )));
            }
        }
        Ok(())
    }

    /// The children that the watches show, for one resource's kind.
    async fn cached_members(&self, node: &Node) -> Result<Vec<Arc<runtime::Object>>, Hitch> {
        let inventory = Inventory::stored(&self.pass.object).unwrap_or_default();
        let is_one_watch = !node.kind.namespaced || self.pass.runtime.namespaces().is_empty();
        let mut members = Vec::new();
        for namespace in if is_one_watch { vec![""] } else { inventory.namespaces(&self.pass.object.key) } {
            members.extend(self.watch(node, namespace).await?.with_value(&self.set.id));
        }
        Ok(members)
    }

    /// Status goes on showing a child that exists, while something before it is not ready.
    async fn recall_unsettled(&mut self) {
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

    async fn prune(&mut self) -> Result<(), Stop> {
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
            let is_stray = |child: &Arc<runtime::Object>| !keep.contains(&child.uid) && self.set.has_member(child);
            has_strays = has_strays || self.cached_members(node).await?.iter().any(is_stray);
        }
        if !has_strays {
            return Ok(());
        }
        self.confirm().await?;
        let sweep =
            Sweep { pass: self.pass, set: self.set, inventory: &inventory, graph: Some(self.graph), keep: &keep };
        match sweep.run().await.map_err(|message| Cause::Refusal.saying(message))?.first() {
            None => Ok(self.set.record(&needed, self.pass).await?),
            Some(going) => {
                let message = format!("{} has left the graph and is being deleted.{}", going.key, own_reason(going));
                Err(Cause::Deletion.saying(message).into())
            }
        }
    }
}

fn identity(key: &ObjectKey) -> [String; 4] {
    [&key.resource.group, &key.resource.kind, &key.namespace, &key.name].map(String::clone)
}
