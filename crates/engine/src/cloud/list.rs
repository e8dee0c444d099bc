//! Reading many resources at once.

use std::collections::{HashMap, HashSet};

use aws::{CallError, NotSent};
use serde_json::Value;

use super::{Cloud, Clues, DENIALS};
use crate::Problem;
use crate::declare::{Holds, List, Lookup, State};
use crate::document::{Scope, items};
use crate::plan::Reading;
use crate::state::{Id, MARK_TAG, Mark, Observed, Sighting, Via};

/// Why a list gave nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unlisted {
    #[error("it is denied")]
    Denied,
    #[error("it has more than {0} pages")]
    LongerThan(usize),
    #[error("it is throttled")]
    Throttled,
    #[error("it failed")]
    Failed,
}

/// Each resource's share of one list, as JSON text, which takes a fraction of the memory.
pub type Shares = HashMap<Id, Box<str>>;

impl Cloud<'_> {
    /// Keeps only what is wanted, a page at a time, so that the size of the account does not decide the memory used.
    pub async fn list(&self, list: &List, wanted: &HashSet<&Id>, most_pages: usize) -> Result<Shares, Unlisted> {
        let share = |listed: &Value| list.share_in(self.ty, listed, &self.place).to_string().into_boxed_str();
        let (mut shares, mut parts) = (Shares::new(), HashMap::<Id, Vec<String>>::new());
        let keep = |element: &Value| {
            match (list.id_of(self.ty, element).filter(|id| wanted.contains(id)), list.holds) {
                (Some(id), Holds::Resources) => drop(shares.insert(id, share(element))),
                (Some(id), Holds::PartsOf(_)) => parts.entry(id).or_default().push(element.to_string()),
                (None, _) => {}
            }
            shares.len() < wanted.len()
        };
        self.walk(list, most_pages, keep).await?;
        for &id in wanted.iter().filter(|_| list.holds != Holds::Resources) {
            let own = parts.remove(id).unwrap_or_default();
            let own: Value = own.iter().filter_map(|part| serde_json::from_str::<Value>(part).ok()).collect();
            shares.insert(id.clone(), share(&own));
        }
        Ok(shares)
    }

    /// The list that can stand in for searches by mark.
    pub fn list_of_marks(&self) -> Option<&List> {
        let ty = self.ty;
        let is_searched = ty.lookups.iter().any(|lookup| matches!(lookup, Lookup::Mark(_)));
        let tags = ty.tags.as_ref().filter(|tags| is_searched && tags.reads.is_empty())?;
        let is_whole = |list: &&List| list.holds == Holds::Resources && list.keep.is_none();
        let mut whole = ty.lists.iter().filter(is_whole);
        whole.next().filter(|list| whole.next().is_none() && !list.lacking.contains(&tags.at))
    }

    /// Every owner mark that a resource in the list bears.
    pub async fn marks(&self, list: &List, most_pages: usize) -> Result<HashSet<Mark>, Unlisted> {
        let mut marks = HashSet::new();
        let note = |element: &Value| {
            let tags = self.ty.tags.iter().flat_map(|tags| tags.found_in(element));
            marks.extend(tags.filter(|(key, _)| key == MARK_TAG).map(|(_, value)| Mark::found(value)));
            true
        };
        self.walk(list, most_pages, note).await?;
        Ok(marks)
    }

    /// Goes on until `visit` returns false.
    async fn walk(
        &self,
        list: &List,
        most_pages: usize,
        mut visit: impl FnMut(&Value) -> bool,
    ) -> Result<(), Unlisted> {
        let (call, place) = (&list.read.call, self.place.placeholders());
        let input = call.input(self.ty.service, &Id::default(), &Scope::default().with(&place));
        let mut pages = self.session.pages(call.service(self.ty.service), call.operation, &input)?;
        for _ in 0..most_pages {
            let page = pages.next().await?.unwrap_or_default();
            if !items(&page, list.read.at).into_iter().all(&mut visit) || !pages.has_more() {
                return Ok(());
            }
        }
        Err(Unlisted::LongerThan(most_pages))
    }

    /// The positions of the lists that [`Self::sight`] needs.
    pub fn first_lists(&self) -> Vec<usize> {
        let tag_reads = || self.ty.tags.iter().flat_map(|tags| &tags.reads);
        self.lists_where(|list| {
            list.holds == Holds::Resources
                || !self.ty.lists_resources()
                || tag_reads().any(|read| list.gives(read.into))
        })
    }

    /// As [`Self::look`], from the resource's shares of the first lists. Nothing if it is gone.
    pub async fn sight(&self, id: &Id, shares: Vec<Value>) -> Result<Option<Observed>, Problem> {
        let mut observed = match self.ty.lists_resources() {
            true => Observed::new(id.clone(), self.place.clone(), Value::Null),
            false => match self.look(&Clues { ids: vec![(id.clone(), Via::Proof)], ..Clues::default() }).await? {
                Sighting::Found(observed, _) => *observed,
                _ => return Ok(None),
            },
        };
        shares.into_iter().for_each(|share| observed.add(share));
        if observed.state(self.ty).0 == State::Gone {
            return Ok(None);
        }
        self.add_all(self.ty.tags.iter().flat_map(|tags| &tags.reads).collect(), &mut observed).await?;
        Ok(Some(observed))
    }

    /// The positions of the lists that would save a read in [`Self::complete`]. Nothing if lists cannot show a field.
    pub fn further_lists(&self, observed: &Observed, reading: &Reading) -> Option<Vec<usize>> {
        let Reading::Fields(fields) = reading else { return None };
        if self.ty.lists.iter().flat_map(|list| &list.lacking).any(|lacking| fields.contains(lacking)) {
            return None;
        }
        let mut unread = self.reads_for(observed, reading);
        unread.retain(|read| observed.document.get(read.into).is_none());
        Some(self.lists_where(|list| unread.iter().any(|read| list.gives(read.into))))
    }

    fn lists_where(&self, test: impl Fn(&List) -> bool) -> Vec<usize> {
        self.ty.lists.iter().enumerate().filter(|(_, list)| test(list)).map(|(position, _)| position).collect()
    }
}

impl From<CallError> for Unlisted {
    fn from(error: CallError) -> Self {
        match error {
            CallError::Throttled(_) | CallError::NotSent(NotSent::GaveWay) => Self::Throttled,
            _ if error.code().is_some_and(|code| DENIALS.contains(&code)) => Self::Denied,
            _ => {
                tracing::debug!(%error, "a list failed");
                Self::Failed
            }
        }
    }
}
