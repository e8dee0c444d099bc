//! Lists, which stand in for the reads of many resources at once.

use serde_json::{Map, Value};

use super::resolve::answer;
use super::{Call, Read, ResourceType, Source, read};
use crate::document::text;
use crate::state::{Id, Place};

/// A paginated call that covers an account and region. It can show that nothing has changed, and never causes a write.
#[derive(Clone, Debug)]
pub struct List {
    pub(crate) read: Read,
    pub(crate) holds: Holds,
    pub(crate) given: Vec<(&'static str, Source)>,
    pub(crate) lacking: Vec<&'static str>,
    pub(crate) keep: Option<fn(&Value) -> bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Holds {
    /// Each element is a resource, with members of the main read.
    Resources,
    /// Each element belongs to the resource whose identifier is at these paths.
    PartsOf(&'static [&'static str]),
}

/// A list of the resources themselves, at this path of the reply. Where a type has several, it takes them all.
pub fn list(call: impl Into<Call>, at: &'static str) -> List {
    List { read: read(call).at(at), holds: Holds::Resources, given: Vec::new(), lacking: Vec::new(), keep: None }
}

impl List {
    /// The elements only belong to resources, which they name at these paths, one for each member of the identifier.
    /// [`Self::giving`] then goes by the list of all that name one resource.
    pub fn parts_of(mut self, paths: &'static [&'static str]) -> Self {
        self.holds = Holds::PartsOf(paths);
        self
    }

    /// Supplies a member of the observed document, so that the read into it is not made.
    pub fn giving(mut self, member: &'static str, source: Source) -> Self {
        self.given.push((member, source));
        self
    }

    /// Members of the main read that no list shows, and the fields that are read from them. An object that manages
    /// such a field is read singly. Go by AWS's documentation, since a model may have a member that a list leaves out.
    pub fn lacking(mut self, names: &[&'static str]) -> Self {
        self.lacking.extend(names);
        self
    }

    /// Leaves other resources to be read singly.
    pub fn keeping(mut self, test: fn(&Value) -> bool) -> Self {
        self.keep = Some(test);
        self
    }

    pub fn operation(&self) -> &'static str {
        self.read.call.operation
    }

    pub(crate) fn gives(&self, member: &str) -> bool {
        self.given.iter().any(|(given, _)| *given == member)
    }

    pub(crate) fn id_of(&self, ty: &ResourceType, element: &Value) -> Option<Id> {
        match self.holds {
            _ if self.keep.is_some_and(|keep| !keep(element)) => None,
            Holds::Resources => ty.id_in(element),
            Holds::PartsOf(paths) => {
                ty.id.iter().zip(paths).map(|((member, _), path)| Some((*member, text(element, path)?))).collect()
            }
        }
    }

    /// This list's share of the observed document, from a resource's element or from the list of its parts.
    pub(crate) fn share_in(&self, ty: &ResourceType, listed: &Value, place: &Place) -> Value {
        let mut share = Map::new();
        if let (Some(members), Some(main)) = (listed.as_object(), answer(ty, &ty.read).map(|main| main.singular())) {
            let shared = members.iter().filter(|(name, _)| main.member(name).is_some());
            share.extend(shared.map(|(name, value)| (name.clone(), value.clone())));
        }
        share.extend(self.given.iter().map(|(member, source)| ((*member).to_owned(), source.value(listed, place))));
        share.into()
    }
}
