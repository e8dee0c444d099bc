//! Objects that a graph reads and never writes.

use runtime::{Live, Pass};
use serde_json::Value;

use super::child::{key_in, namespace_in};
use super::hitch::{Cause, Hitch};
use crate::children::{unfit_value, unreadable};
use crate::definition::{Node, Role};

/// `metadata` is the reference's, rendered.
pub(super) async fn read(
    node: &Node,
    sensitive: bool,
    metadata: &Value,
    pass: &Pass,
    most: usize,
) -> Result<Vec<Live>, Hitch> {
    let id = &node.id;
    let mistake = |why| Cause::Mistake.saying(format!("{id} cannot be read: {why}."));
    let refusal = |error| Cause::Refusal.saying(format!("{id}: {}", unreadable(&error)));
    if node.role == Role::Named {
        let key = key_in(metadata, node, &pass.object.key, sensitive).map_err(mistake)?;
        let found = pass.reader.fetch(&key).await.map_err(refusal)?;
        return Ok(vec![found.ok_or_else(|| Cause::Wait.saying(format!("{id} waits for {key} to exist.")))?]);
    }
    let selector = Selector::parse(&metadata["selector"], sensitive).map_err(mistake)?;
    let namespaces = match (namespace_in(metadata, sensitive).map_err(mistake)?, pass.runtime.namespaces()) {
        _ if !node.kind.namespaced => vec![""],
        (Some(namespace), _) => vec![namespace],
        (None, []) => vec![""],
        (None, served) => served.iter().map(String::as_str).collect(),
    };
    let (mut found, limit) = (Vec::new(), u32::try_from(most + 1).unwrap_or(u32::MAX));
    for namespace in namespaces {
        let matching =
            pass.reader.fetch_matching(&node.kind.resource, namespace, (&selector.text, selector.label), limit);
        found.extend(matching.await.map_err(refusal)?);
        if found.len() > most {
            return Err(mistake(format!(
                "its selector matches more than the {most} objects that --rgd-max-collection-size allows"
            )));
        }
    }
    found.sort_by(|a, b| a.key.cmp(&b.key));
    Ok(found)
}

struct Selector<'a> {
    /// As `kubectl -l` takes it.
    text: String,
    /// One that every match has.
    label: Option<(&'a str, &'a str)>,
}

impl<'a> Selector<'a> {
    fn parse(selector: &'a Value, sensitive: bool) -> Result<Self, String> {
        // A misspelt or missing part must not widen the selector to everything.
        let is_known = |(name, part): (&String, &Value)| match name.as_str() {
            "matchLabels" => part.is_object(),
            "matchExpressions" => part.is_array(),
            _ => false,
        };
        if !selector.as_object().is_some_and(|parts| parts.iter().all(is_known)) {
            return Err("its selector must hold a matchLabels map, a matchExpressions list, or both".into());
        }
        let word = |text| word(text, sensitive);
        let (mut requirements, mut label) = (Vec::new(), None);
        for (key, value) in selector["matchLabels"].as_object().into_iter().flatten() {
            let (key, value) = (word(Some(key))?, word(value.as_str())?);
            requirements.push(format!("{key}={value}"));
            label.get_or_insert((key, value));
        }
        for requirement in selector["matchExpressions"].as_array().into_iter().flatten() {
            let key = word(requirement["key"].as_str().filter(|key| !key.is_empty()))?;
            let values = requirement["values"].as_array().into_iter().flatten().map(|value| word(value.as_str()));
            let values = values.collect::<Result<Vec<_>, _>>()?;
            requirements.push(match (requirement["operator"].as_str(), values.is_empty()) {
                (Some("In"), false) => format!("{key} in ({})", values.join(",")),
                (Some("NotIn"), false) => format!("{key} notin ({})", values.join(",")),
                (Some("Exists"), true) => key.to_owned(),
                (Some("DoesNotExist"), true) => format!("!{key}"),
                _ => {
                    return Err("its selector needs In or NotIn with values, or Exists or DoesNotExist without".into());
                }
            });
        }
        Ok(Self { text: requirements.join(","), label })
    }
}

/// An instance's values end up here, and must not add requirements of their own.
fn word(text: Option<&str>, sensitive: bool) -> Result<&str, String> {
    let text = text.ok_or("a key or value in its selector is not a string")?;
    match text.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_./".contains(letter)) {
        true => Ok(text),
        false => Err(format!("{} in its selector cannot be part of a label", unfit_value(&text.into(), sensitive))),
    }
}
