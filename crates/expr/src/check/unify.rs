//! Reconciles types with each other and with signatures.

use std::sync::Arc;

use crate::library::{Shape, Signature};
use crate::types::Type;

/// The more general of two types, or `None` if no value can be used as both.
pub(super) fn unify(left: &Type, right: &Type) -> Option<Type> {
    Some(match (left, right) {
        (Type::Undecided, other) | (other, Type::Undecided) => other.clone(),
        (Type::Dyn, _) | (_, Type::Dyn) => Type::Dyn,
        (Type::List(left), Type::List(right)) => Type::list(unify(left, right)?),
        (Type::Optional(left), Type::Optional(right)) => Type::optional(unify(left, right)?),
        (Type::Map(left_key, left), Type::Map(right_key, right)) => {
            Type::map(unify(left_key, right_key)?, unify(left, right)?)
        }
        // kro names an object type after its path, so two that merely look alike are different.
        (Type::Object(first), Type::Object(second)) if Arc::ptr_eq(first, second) => left.clone(),
        (Type::Object(_) | Type::Map(..), Type::Object(_) | Type::Map(..)) => Type::Dyn,
        // cel-go allows this only for what is nullable, but kro's own examples compare strings with null.
        (Type::Null, other) | (other, Type::Null) => other.clone(),
        _ if left == right => left.clone(),
        _ => return None,
    })
}

fn is_nullable(ty: &Type) -> bool {
    matches!(
        ty,
        Type::Null
            | Type::Undecided
            | Type::Object(_)
            | Type::Optional(_)
            | Type::Opaque(_)
            | Type::Timestamp
            | Type::Duration
    )
}

/// The element type of a literal that holds both.
pub(super) fn join(left: &Type, right: &Type) -> Type {
    match (left, right) {
        (Type::Null, other) | (other, Type::Null) if !is_nullable(other) => Type::Dyn,
        _ => unify(left, right).unwrap_or(Type::Dyn),
    }
}

pub(super) fn decided(ty: &Type) -> Type {
    match ty {
        Type::Undecided => Type::Dyn,
        Type::List(element) => Type::list(decided(element)),
        Type::Map(key, value) => Type::map(decided(key), decided(value)),
        Type::Optional(value) => Type::optional(decided(value)),
        other => other.clone(),
    }
}

/// Gives up on an absurdly large type: each `cel.bind(a, {a: a}, …)` doubles one.
pub(super) fn bounded(ty: Type) -> Type {
    fn has_room(ty: &Type, room: &mut usize) -> bool {
        let Some(left) = room.checked_sub(1) else { return false };
        *room = left;
        match ty {
            Type::List(inner) | Type::Optional(inner) => has_room(inner, room),
            Type::Map(key, value) => has_room(key, room) && has_room(value, room),
            _ => true,
        }
    }
    if has_room(&ty, &mut 64) { ty } else { Type::Dyn }
}

/// The result of a call, if the arguments suit the signature.
pub(super) fn apply(signature: &Signature, arguments: &[Type]) -> Option<Type> {
    let mut solution = Solution::default();
    let suits = signature.parameters.len() == arguments.len()
        && signature.parameters.iter().zip(arguments).all(|(shape, argument)| solution.admit(shape, argument));
    suits.then(|| solution.instantiate(&signature.result))
}

/// What a signature's type parameters stand for in one call.
#[derive(Default)]
struct Solution {
    parameters: [Option<Type>; 2],
    saw_dyn: bool,
}

impl Solution {
    fn admit(&mut self, shape: &Shape, argument: &Type) -> bool {
        match (shape, argument) {
            (Shape::Parameter(slot), _) => {
                let known = &mut self.parameters[*slot];
                *known = unify(known.as_ref().unwrap_or(&Type::Undecided), argument);
                known.is_some()
            }
            (Shape::Exactly(ty), _) => unify(ty, argument).is_some(),
            (_, Type::Dyn | Type::Undecided) => {
                self.saw_dyn = true;
                true
            }
            (Shape::List(shape), Type::List(inner)) | (Shape::Optional(shape), Type::Optional(inner)) => {
                self.admit(shape, inner)
            }
            (Shape::Optional(_), Type::Null) => true,
            (Shape::Map(keys, values), Type::Map(key, value)) => self.admit(keys, key) && self.admit(values, value),
            (Shape::Map(keys, values), Type::Object(_)) => {
                self.admit(keys, &Type::String) && self.admit(values, &Type::Dyn)
            }
            _ => false,
        }
    }

    fn instantiate(&self, shape: &Shape) -> Type {
        match shape {
            Shape::Exactly(ty) => ty.clone(),
            Shape::Parameter(slot) => {
                self.parameters[*slot].clone().unwrap_or(if self.saw_dyn { Type::Dyn } else { Type::Undecided })
            }
            Shape::List(element) => Type::list(self.instantiate(element)),
            Shape::Map(key, value) => Type::map(self.instantiate(key), self.instantiate(value)),
            Shape::Optional(value) => Type::optional(self.instantiate(value)),
        }
    }
}
