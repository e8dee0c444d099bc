//! Which objects could use a list, so that its worth is known before it is made.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::time::Instant;

use engine::state::{Id, Place};
use runtime::{Object, ObjectKey};

use crate::Target;

/// A collision could only make a list seem more or less worthwhile than it is.
fn digest(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

/// An object that is ready.
struct Seat {
    id: Id,
    /// Unknown until its first pass.
    identity: Option<u64>,
    due: Instant,
}

/// An object that has yet to look for its resource.
struct Newcomer {
    version: u64,
    /// When that version was known to be here, by the system's clock.
    since: Instant,
}

/// The objects of a cohort that are due.
#[derive(Default)]
pub(super) struct Due {
    pub objects: usize,
    /// Each with its number of objects, since read-only ones may share it.
    pub resources: HashMap<Id, usize>,
    /// How many others the cohort has.
    pub later: usize,
}

#[derive(Default)]
pub(super) struct Roll {
    places: HashMap<ObjectKey, u64>,
    seats: HashMap<u64, HashMap<ObjectKey, Seat>>,
    /// By namespace, which is the best guess at an identity that is not known yet.
    newcomers: HashMap<String, HashMap<ObjectKey, Newcomer>>,
}

impl Roll {
    pub fn seat(&mut self, key: &ObjectKey, id: Id, place: &Place, identity: Option<&aws::Identity>, due: Instant) {
        self.leave(key);
        self.places.insert(key.clone(), digest(place));
        let seat = Seat { id, identity: identity.map(digest), due };
        self.seats.entry(digest(place)).or_default().insert(key.clone(), seat);
    }

    pub fn expect(&mut self, object: &Object) {
        if self.newcomer_since(object).is_none() {
            self.leave(&object.key);
            let newcomer = Newcomer { version: object.version, since: Instant::now() };
            self.newcomers.entry(object.key.namespace.clone()).or_default().insert(object.key.clone(), newcomer);
        }
    }

    pub fn leave(&mut self, key: &ObjectKey) {
        if let Some(place) = self.places.remove(key) {
            remove_from(&mut self.seats, &place, key);
        }
        remove_from(&mut self.newcomers, &key.namespace, key);
    }

    pub fn is_due(&self, key: &ObjectKey, by: Instant) -> bool {
        self.places.get(key).and_then(|place| self.seats.get(place)?.get(key)).is_some_and(|seat| seat.due <= by)
    }

    /// A seat of unknown identity counts only in `namespace`, if one is given. Otherwise each of an account's identities
    /// would keep a share for all its objects.
    pub fn due(&self, target: &Target, namespace: Option<&str>, by: Instant) -> Due {
        let (identity, mut due) = (digest(&target.identity), Due::default());
        let seats = self.seats.get(&digest(&target.place)).into_iter().flatten();
        let may_be_ours = |key: &ObjectKey| namespace.is_none_or(|namespace| key.namespace == namespace);
        for (_, seat) in
            seats.filter(|(key, seat)| seat.identity.map_or_else(|| may_be_ours(key), |own| own == identity))
        {
            if seat.due <= by {
                due.objects += 1;
                *due.resources.entry(seat.id.clone()).or_default() += 1;
            } else {
                due.later += 1;
            }
        }
        due
    }

    pub fn newcomer_since(&self, object: &Object) -> Option<Instant> {
        let newcomer = self.newcomers.get(&object.key.namespace)?.get(&object.key)?;
        (newcomer.version == object.version).then_some(newcomer.since)
    }

    pub fn newcomers_after(&self, namespace: &str, time: Option<Instant>) -> usize {
        let all = self.newcomers.get(namespace).into_iter().flat_map(HashMap::values);
        all.filter(|newcomer| time.is_none_or(|time| newcomer.since >= time)).count()
    }
}

fn remove_from<G: Eq + Hash, T>(groups: &mut HashMap<G, HashMap<ObjectKey, T>>, group: &G, key: &ObjectKey) {
    if groups.get_mut(group).is_some_and(|members| members.remove(key).is_some() && members.is_empty()) {
        groups.remove(group);
    }
}
