//! One resource of a graph, and the checks on it.

use std::collections::BTreeSet;
use std::sync::Arc;

use expr::Type;
use runtime::Resource;
use serde_json::{Value, json};

use super::spec::Declared;
use super::template::{Declarations, Slot, Template};
use crate::fault::member_path;
use crate::kinds::Kind;
use crate::{Fault, Limits, names};

const RESERVED: &str = "true false null in as break const continue else for function if import let loop package \
    namespace return var void while apiVersion context dependency dependencies each externalRef externalRefs \
    externalReference externalReferences graph instance item items kind kro metadata object resource resources \
    resourcegraphdefinition resourceGraphDefinition root runtime schema self serviceAccountName spec status this \
    variables vars version";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Applied from a template.
    Child,
    /// Read by name.
    Named,
    /// Read by label selector.
    Selected,
}

#[derive(Debug)]
pub(crate) struct Node {
    pub id: String,
    pub kind: Arc<Kind>,
    pub role: Role,
    /// The template, or the reference.
    pub body: Template,
    pub include_when: Vec<Slot>,
    pub ready_when: Vec<Slot>,
    pub for_each: Vec<Dimension>,
}

#[derive(Debug)]
pub(crate) struct Dimension {
    pub iterator: String,
    pub list: Slot,
    /// Known once the node is checked.
    pub element: Type,
}

pub(super) fn check_name(name: &str) -> Result<(), String> {
    let is_camel = name.starts_with(|first: char| first.is_ascii_lowercase())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric());
    match RESERVED.split_whitespace().any(|reserved| reserved == name) {
        true => Err("it is a reserved word".into()),
        false if is_camel => Ok(()),
        false => Err("it must be in lower camel case, such as myBucket".into()),
    }
}

impl Node {
    pub(super) fn parse(
        declared: &Declared,
        kind: Arc<Kind>,
        in_namespace: bool,
        limits: &Limits,
    ) -> Result<Self, Fault> {
        let (field, object) = declared.source()?;
        let metadata = &object["metadata"];
        let role = match (field, metadata.get("name"), metadata.get("selector")) {
            ("template", ..) => Role::Child,
            _ if !declared.for_each.is_empty() => {
                return Err(Fault::at("forEach", "cannot use externalRef with forEach"));
            }
            (_, Some(_), None) => Role::Named,
            (_, None, Some(_)) => Role::Selected,
            _ => return Err(Fault::at("externalRef.metadata", "exactly one of name or selector must be provided")),
        };
        if metadata.is_object() {
            check_metadata(metadata, &format!("{field}.metadata"), &kind, role, in_namespace)?;
        }
        if declared.for_each.len() > limits.dimensions {
            let why = format!(
                "it has more than the {} dimensions that --rgd-max-collection-dimension-size allows",
                limits.dimensions
            );
            return Err(Fault::at("forEach", why));
        }
        let conditions = |field: &str, texts: &[String]| -> Result<Vec<Slot>, Fault> {
            texts.iter().enumerate().map(|(index, text)| Slot::standalone(text, &format!("{field}[{index}]"))).collect()
        };
        let mut for_each = Vec::new();
        for (index, dimension) in declared.for_each.iter().enumerate() {
            let path = format!("forEach[{index}]");
            let Some((name, text)) = dimension.first_key_value().filter(|_| dimension.len() == 1) else {
                return Err(Fault::at(path, "it must be one forEach iterator name with its list"));
            };
            for_each.push(Dimension {
                iterator: name.clone(),
                list: Slot::standalone(text, &path)?,
                element: Type::Dyn,
            });
        }
        Ok(Self {
            id: declared.id.clone(),
            body: Template::parse(object, field)?,
            include_when: conditions("includeWhen", &declared.include_when)?,
            ready_when: conditions("readyWhen", &declared.ready_when)?,
            for_each,
            kind,
            role,
        })
    }

    /// Whether its id stands for a list.
    pub fn is_collection(&self) -> bool {
        self.role == Role::Selected || !self.for_each.is_empty()
    }

    pub fn value_type(&self) -> Type {
        if self.is_collection() { Type::list(self.kind.ty.clone()) } else { self.kind.ty.clone() }
    }

    /// Every name that it uses before its object exists.
    pub(super) fn mentions(&self) -> BTreeSet<&str> {
        let slots = self
            .body
            .slots()
            .into_iter()
            .chain(&self.include_when)
            .chain(self.for_each.iter().map(|dimension| &dimension.list));
        slots.flat_map(|slot| slot.expression.variables()).map(String::as_str).collect()
    }

    /// By the text of its expressions, so in doubt it does.
    pub(super) fn reads_more_than_name_of(&self, id: &str) -> bool {
        let slots = self.body.slots().into_iter().chain(self.for_each.iter().map(|dimension| &dimension.list));
        let is_word = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
        slots.filter(|slot| slot.expression.variables().contains(id)).any(|slot| {
            let source = slot.expression.source();
            let mut after = source.match_indices(id).map(|(at, _)| &source[at + id.len()..]);
            after.any(|rest| !rest.starts_with(is_word) && !rest.starts_with(".metadata.name"))
        })
    }

    pub(super) fn check(&mut self, declarations: &Declarations) -> Result<(), Fault> {
        self.include_when.iter().try_for_each(|slot| check_condition(slot, declarations))?;
        let own = match self.role {
            Role::Selected => vec![(self.id.clone(), self.value_type()), ("each".into(), self.kind.ty.clone())],
            _ if self.is_collection() => vec![("each".into(), self.kind.ty.clone())],
            _ => vec![(self.id.clone(), self.value_type())],
        };
        let own: Declarations = own.into_iter().collect();
        for slot in &self.ready_when {
            if let Some(other) = slot.expression.variables().iter().find(|name| !own.contains_key(*name)) {
                let allowed = own.keys().cloned().collect::<Vec<_>>().join(" or ");
                return Err(
                    slot.fault(format!("it references unknown identifiers: readyWhen can use {allowed}, not {other}"))
                );
            }
            check_condition(slot, &own)?;
        }
        match self.role {
            Role::Child => self.check_template(declarations),
            Role::Named | Role::Selected => {
                self.body.slots().into_iter().try_for_each(Slot::refuse_omit)?;
                self.body.check(&reference_type(), "externalRef", declarations)
            }
        }
    }

    fn check_template(&mut self, outer: &Declarations) -> Result<(), Fault> {
        let [name, namespace] = ["name", "namespace"].map(|member| self.body.slots_at(&["metadata", member]));
        name.iter().try_for_each(|slot| slot.refuse_omit())?;
        let mut declarations = outer.clone();
        for Dimension { iterator, list: slot, element } in &mut self.for_each {
            let is_taken = declarations.contains_key(&*iterator).then(|| "it is already in use".to_owned());
            if let Some(why) = check_name(iterator).err().or(is_taken) {
                return Err(Fault::at(&slot.path, format!("{iterator:?} cannot be a forEach iterator name: {why}")));
            }
            slot.refuse_omit()?;
            *element = match slot.check(outer)? {
                Type::List(element) => (*element).clone(),
                Type::Dyn => Type::Dyn,
                other => return Err(slot.fault(format!("forEach must return a list, not {other}"))),
            };
            declarations.insert(iterator.clone(), element.clone());
            if !name.iter().chain(&namespace).any(|slot| slot.expression.variables().contains(&*iterator)) {
                let why =
                    format!("all forEach dimensions must be used in metadata.name or namespace, and {iterator} is not");
                return Err(Fault::at(&slot.path, why));
            }
        }
        if self.kind.resource == Resource::definitions()
            && let Some(slot) = self.body.slots().iter().find(|slot| !slot.path.starts_with("template.metadata"))
        {
            return Err(slot.fault("expressions in a CRD are only supported for metadata fields"));
        }
        self.body.check(&self.kind.ty, "template", &declarations)
    }

    /// A cluster-scoped instance has no namespace to fall back on.
    pub(super) fn refuse_omitted_namespace(&self) -> Result<(), Fault> {
        self.body.slots_at(&["metadata", "namespace"]).into_iter().try_for_each(Slot::refuse_omit)
    }
}

fn check_condition(slot: &Slot, declarations: &Declarations) -> Result<(), Fault> {
    slot.refuse_omit()?;
    match slot.check(declarations)? {
        found if found != Type::Null && found.fits(&Type::Bool).is_ok() => Ok(()),
        other => Err(slot.fault(format!("a condition must return bool, not {other}"))),
    }
}

fn check_metadata(metadata: &Value, path: &str, kind: &Kind, role: Role, in_namespace: bool) -> Result<(), Fault> {
    let is_set = |member: &str| !metadata[member].is_null() && metadata[member] != "";
    let (name, at) = (&kind.resource.kind, |member| member_path(path, member));
    if !kind.namespaced && is_set("namespace") {
        return Err(Fault::at(
            at("namespace"),
            format!("a {name} is cluster-scoped, and must not set metadata.namespace"),
        ));
    }
    if kind.namespaced && !in_namespace && !is_set("namespace") && role != Role::Selected {
        return Err(Fault::at(
            path,
            format!("the instances are cluster-scoped, so a {name} must set metadata.namespace"),
        ));
    }
    if role != Role::Selected && !is_set("name") {
        return Err(Fault::at(path, "it is not a valid Kubernetes object: it has no name"));
    }
    let keys = |member: &str| metadata[member].as_object().into_iter().flat_map(|map| map.keys());
    let label = keys("labels").find(|key| names::is_reserved(key)).map(|key| ("labels", key));
    let annotation =
        || keys("annotations").find(|key| key.starts_with("internal.kro.run/")).map(|key| ("annotations", key));
    if let Some((member, key)) = label.or_else(annotation) {
        return Err(Fault::at(member_path(&at(member), key), "this prefix is reserved for internal use"));
    }
    match metadata["annotations"][names::DELETION_POLICY].as_str() {
        Some(policy) if !["Delete", "Orphaned"].contains(&policy) && !policy.contains("${") => {
            Err(Fault::at(member_path(&at("annotations"), names::DELETION_POLICY), "it must be Delete or Orphaned"))
        }
        _ => Ok(()),
    }
}

fn reference_type() -> Type {
    let (text, object) = (json!({"type": "string"}), |properties| json!({"type": "object", "properties": properties}));
    let requirement = object(json!({"key": text, "operator": text, "values": {"type": "array", "items": text}}));
    let selector = object(json!({
        "matchLabels": {"type": "object", "additionalProperties": text},
        "matchExpressions": {"type": "array", "items": requirement},
    }));
    let metadata = object(json!({"name": text, "namespace": text, "selector": selector}));
    Type::of_schema(&object(json!({"apiVersion": text, "kind": text, "metadata": metadata})))
}
