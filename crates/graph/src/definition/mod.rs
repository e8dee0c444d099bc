//! From a definition's spec to a checked [`Graph`]. Nothing here does I/O.

pub(crate) mod breaking;
mod crd;
mod node;
mod order;
mod plural;
mod spec;
mod status;
mod template;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use expr::Type;
use runtime::{Object, Resource};
use serde_json::{Map, Value, json};

pub(crate) use self::node::{Node, Role};
pub(crate) use self::order::Place;
pub use self::plural::plural;
pub use self::spec::{KindName, Spec};
pub(crate) use self::status::{Known, Status};
use self::template::Declarations;
pub(crate) use self::template::{Slot, Stumble};
use crate::kinds::{Kind, object_type};
use crate::{Fault, Limits, names, simple_schema};

/// Each kind that a definition names, or why it cannot be used.
pub(crate) type Resolved = HashMap<KindName, Result<Arc<Kind>, String>>;

#[derive(Debug)]
pub(crate) struct Graph {
    /// As declared.
    pub nodes: Vec<Node>,
    pub places: Vec<Place>,
    /// Indices of `nodes`, each after what it depends on.
    pub order: Vec<usize>,
    pub status: Status,
    /// The names that some expression outside `readyWhen` uses.
    pub mentioned: HashSet<String>,
    /// The type of the variable `schema`.
    pub instance_type: Type,
    pub spec_schema: Value,
    /// The CRD for its instances, without the definition's labels.
    pub crd: Value,
}

impl Graph {
    pub fn compile(spec: &Spec, kinds: &Resolved, limits: &Limits) -> Result<Self, Fault> {
        let none = Map::new();
        let [fields, types, status] =
            [&spec.schema.spec, &spec.schema.types, &spec.schema.status].map(|map| map.as_ref().unwrap_or(&none));
        let spec_schema = simple_schema::to_openapi(fields, types)?;
        let instance_type = object_type(json!({"type": "object", "properties": {"spec": spec_schema}}));

        let mut declarations = Declarations::from([("schema".to_owned(), instance_type.clone())]);
        let mut nodes = Vec::new();
        for declared in &spec.resources {
            let parse = || {
                let is_taken = declarations.contains_key(&declared.id).then(|| "another resource has it".to_owned());
                if let Some(why) = node::check_name(&declared.id).err().or(is_taken) {
                    return Err(Fault::at("id", format!("naming convention violation: {why}")));
                }
                let name = declared.kind()?;
                let kind = kinds.get(&name).cloned().unwrap_or_else(|| Err("it is unknown".into())).map_err(|why| {
                    let KindName { api_version, kind } = &name;
                    Fault::at("kind", format!("failed to get schema for resource {kind} of {api_version}: {why}"))
                })?;
                Node::parse(declared, kind, spec.is_namespaced(), limits)
            };
            let node = parse().map_err(|fault| fault.within(&declared.id))?;
            declarations.insert(node.id.clone(), node.value_type());
            nodes.push(node);
        }
        for node in &mut nodes {
            let namespace = if spec.is_namespaced() { Ok(()) } else { node.refuse_omitted_namespace() };
            namespace.and_then(|()| node.check(&declarations)).map_err(|fault| fault.within(&node.id))?;
        }
        let (places, order) = order::arrange(&nodes)?;
        let (status, status_schema) = Status::compile(status, &declarations)?;
        let in_status = status.slots().flat_map(|slot| slot.expression.variables()).map(String::as_str);
        let mentioned = nodes.iter().flat_map(Node::mentions).chain(in_status).map(str::to_owned).collect();
        let crd = crd::generate(spec, &spec_schema, status_schema)?;
        Ok(Self { nodes, places, order, status, mentioned, instance_type, spec_schema, crd })
    }

    /// The kind of a child, in the version that its template uses.
    pub fn child_kind(&self, is_wanted: impl Fn(&Resource) -> bool) -> Option<&Arc<Kind>> {
        self.nodes
            .iter()
            .filter(|node| node.role == Role::Child)
            .map(|node| &node.kind)
            .find(|kind| is_wanted(&kind.resource))
    }

    /// The place of the resource that a child's label names.
    pub fn place_of(&self, child: &Object) -> Option<&Place> {
        let id = child.labels.get(names::NODE_ID)?;
        self.nodes
            .iter()
            .zip(&self.places)
            .find(|(node, _)| names::label_value(&node.id) == *id)
            .map(|(_, place)| place)
    }

    /// `topologicalOrder` and `resources`, for the status of a definition or a revision.
    pub fn outline(&self) -> Value {
        let id = |index: &usize| &self.nodes[*index].id;
        let resources = self.order.iter().filter(|index| !self.places[**index].uses.is_empty()).map(|index| {
            let uses: Vec<_> = self.places[*index].uses.iter().map(|used| json!({"id": id(used)})).collect();
            json!({"id": id(index), "dependencies": uses})
        });
        json!({"topologicalOrder": self.order.iter().map(id).collect::<Vec<_>>(), "resources": resources.collect::<Vec<_>>()})
    }
}
