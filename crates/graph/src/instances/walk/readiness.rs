//! `readyWhen`.

use std::sync::Arc;

use expr::{Bindings, EvalError, Type};
use serde_json::Value;

use super::Walk;
use crate::children::own_reason;
use crate::definition::{Role, Stumble};
use crate::instances::hitch::{Cause, Hitch};
use crate::instances::values;

impl Walk<'_> {
    pub(super) fn check_ready(&mut self, index: usize) -> Result<(), Hitch> {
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
                let (child, reason) = subject
                    .map(|(live, _)| (format!(" ({})", live.key), own_reason(live, self.graph.places[index].sensitive)))
                    .unwrap_or_default();
                return Err(Cause::Wait.saying(format!(
                    "{}{child} is not ready: {} {lack}.{reason}",
                    node.id,
                    slot.shown()
                )));
            }
        }
        Ok(())
    }
}
