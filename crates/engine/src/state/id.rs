//! Where a resource is, and which one it is.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Value, json};

/// An identifier or a lookup key: values by AWS member name.
///
/// It is a sorted slice, because one is remembered for every object and the smallest map takes over 500 bytes.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(from = "BTreeMap<String, String>")]
pub struct Id(Box<[(Box<str>, Box<str>)]>);

impl Id {
    pub fn of(member: &str, value: impl Into<String>) -> Self {
        [(member, value.into())].into_iter().collect()
    }

    pub fn get(&self, member: &str) -> Option<&str> {
        self.members().find(|(name, _)| *name == member).map(|(_, value)| value)
    }

    pub fn members(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(member, value)| (&**member, &**value))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn to_value(&self) -> Value {
        self.members().collect()
    }
}

impl<K: Into<String>, V: Into<String>> FromIterator<(K, V)> for Id {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(members: I) -> Self {
        members.into_iter().map(|(member, value)| (member.into(), value.into())).collect::<BTreeMap<_, _>>().into()
    }
}

impl From<BTreeMap<String, String>> for Id {
    fn from(members: BTreeMap<String, String>) -> Self {
        Self(members.into_iter().map(|(member, value)| (member.into(), value.into())).collect())
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.members())
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let values: Vec<_> = self.members().map(|(_, value)| value).filter(|value| !value.is_empty()).collect();
        f.write_str(&values.join(" "))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub account: String,
    pub region: String,
}

impl Place {
    pub fn partition(&self) -> &'static str {
        aws::partition_of(&self.region)
    }

    pub(crate) fn placeholders(&self) -> Value {
        json!({"account": self.account, "region": self.region, "partition": self.partition()})
    }
}
