//! The scenarios. Each has a lab of its own, and adds its figures as it gets them.

mod chain;
mod compare;
mod fleet;
mod graph;
mod idle;
mod secrets;
mod throttle;
mod writes;

use anyhow::Result;

use super::Bench;
use super::report::Row;
use super::rig::Rig;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Scenario {
    /// Create and check 301 resources, beside OpenTofu and a bare client
    Compare,
    /// Kubernetes writes for each kind of create
    Writes,
    /// Memory and CPU with every CRD and no object
    Idle,
    /// 10,000 objects in 100 accounts: CPU, memory, scaling, a restart, and edits during a drift check
    Fleet,
    /// A chain of ten references
    Chain,
    /// One account throttled to a standstill
    Throttle,
    /// 1,000 instances of a graph with five children
    Graph,
    /// 5,000 large Secrets that nothing uses
    Secrets,
}

impl Scenario {
    pub(super) async fn run(self, bench: &Bench, rows: &mut Vec<Row>) -> Result<()> {
        let rig = &Rig::start(bench).await?;
        match self {
            Self::Compare => compare::run(bench, rig, rows).await,
            Self::Writes => writes::run(bench, rig, rows).await,
            Self::Idle => idle::run(bench, rig, rows).await,
            Self::Fleet => fleet::run(bench, rig, rows).await,
            Self::Chain => chain::run(rig, rows).await,
            Self::Throttle => throttle::run(bench, rig, rows).await,
            Self::Graph => graph::run(bench, rig, rows).await,
            Self::Secrets => secrets::run(bench, rig, rows).await,
        }
    }
}
