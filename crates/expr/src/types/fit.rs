//! Whether an expression's result can be written to a field.

use super::Type;
use crate::limits::descend;

impl Type {
    /// Compares structure, not names. The error says where the types part, and why.
    pub fn fits(&self, target: &Type) -> Result<(), String> {
        fit(self, target).map_err(|Misfit { path, reason }| match path.trim_start_matches('.') {
            "" => reason,
            path => format!("at {path}: {reason}"),
        })
    }
}

struct Misfit {
    path: String,
    reason: String,
}

fn misfit(reason: String) -> Misfit {
    Misfit { path: String::new(), reason }
}

fn fit_at(step: &str, source: &Type, target: &Type) -> Result<(), Misfit> {
    descend(|| fit(source, target)).map_err(|inner| Misfit { path: format!("{step}{}", inner.path), ..inner })
}

fn fit(source: &Type, target: &Type) -> Result<(), Misfit> {
    match (source, target) {
        (Type::Dyn | Type::Undecided | Type::Null, _) | (_, Type::Dyn | Type::Undecided) => Ok(()),
        (Type::Optional(source), _) => fit(source, target),
        (_, Type::Optional(target)) => fit(source, target),
        // JSON spells all three as strings.
        (Type::String, Type::Bytes | Type::Timestamp | Type::Duration) => Ok(()),
        (Type::List(source), Type::List(target)) => fit_at("[*]", source, target),
        (Type::Map(key, value), Type::Map(target_key, target_value)) => {
            fit_key(key, target_key)?;
            fit_at("[*]", value, target_value)
        }
        (Type::Object(source), Type::Object(target)) => source
            .declared
            .iter()
            .try_for_each(|(name, ty)| fit_at(&format!(".{name}"), ty, target.field(name).map_err(misfit)?)),
        (Type::Object(source), Type::Map(key, value)) => {
            fit_key(&Type::String, key)?;
            source.declared.iter().try_for_each(|(name, ty)| fit_at(&format!(".{name}"), ty, value))
        }
        (Type::Map(key, value), Type::Object(target)) => {
            fit_key(key, &Type::String)?;
            // Which keys the map has is unknown, so it is wrong for certain only if no field could take its values.
            let mut attempts = target.declared.iter().map(|(name, ty)| fit_at(&format!(".{name}"), value, ty));
            match attempts.next() {
                Some(Err(first)) if !target.open && !attempts.any(|attempt| attempt.is_ok()) => Err(first),
                _ => Ok(()),
            }
        }
        _ if source == target => Ok(()),
        _ => Err(misfit(format!("expected {target}, found {source}"))),
    }
}

fn fit_key(source: &Type, target: &Type) -> Result<(), Misfit> {
    fit(source, target).map_err(|_| misfit(format!("expected {target} keys, found {source} keys")))
}
