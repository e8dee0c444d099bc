//! `moorline crds`.

use anyhow::Result;

use crate::Selection;

pub fn render(selection: &Selection) -> Result<String> {
    selection.definitions()?.iter().map(|crd| Ok(format!("---\n{}", serde_saphyr::to_string(crd)?))).collect()
}
