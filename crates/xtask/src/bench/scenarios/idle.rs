//! A leader with every CRD installed and nothing to do.

use std::time::Duration;

use anyhow::Result;

use crate::bench::Bench;
use crate::bench::report::{Row, Unit};
use crate::bench::rig::Rig;

const WINDOW: Duration = Duration::from_secs(60);

pub async fn run(bench: &Bench, rig: &Rig<'_>, rows: &mut Vec<Row>) -> Result<()> {
    let controller = rig.controller(&[]).await?;
    controller.settle().await?;
    let (before, window) = (controller.usage()?, bench.shortened(WINDOW));
    tokio::time::sleep(window).await;
    let after = controller.usage()?;
    let share = (after.cpu - before.cpu).div_duration_f64(window);
    rows.extend([
        Row::new("Idle, every CRD installed: resident memory", after.resident_mib, Unit::Mebibytes).at_most(40.0),
        Row::new("Idle: share of a core", 100.0 * share, Unit::Percent).at_most(0.5),
    ]);
    Ok(())
}
