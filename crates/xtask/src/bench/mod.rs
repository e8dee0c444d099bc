//! Measures the release binary as a real process, on a real API server and an emulator. `docs/performance.md` gives
//! the method.

mod arrivals;
mod controller;
mod floor;
mod kubernetes;
mod opentofu;
mod report;
mod rig;
mod scenarios;
mod usage;
mod workload;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use lab::{ProcessGroup, Tools};

use self::scenarios::Scenario;

#[derive(clap::Args)]
pub struct Options {
    /// The scenarios to run [default: all]
    scenarios: Vec<Scenario>,
    /// Runs this percentage of each workload and of each wait, for a quick trial
    #[arg(long, value_name = "PERCENT", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=100))]
    scale: u32,
    /// Measure this moorline instead of building one
    #[arg(long, value_name = "PATH")]
    binary: Option<PathBuf>,
}

/// What every scenario starts from.
struct Bench {
    tools: Tools,
    binary: PathBuf,
    scale: u32,
}

impl Bench {
    fn sized(&self, full: usize) -> usize {
        (full * self.scale as usize).div_ceil(100)
    }

    fn shortened(&self, full: Duration) -> Duration {
        (full * self.scale / 100).max(Duration::from_secs(10))
    }
}

pub fn run(options: &Options) -> Result<()> {
    // A copy, so that a build during the run does not change what is restarted.
    let folder = ProcessGroup::new("bench")?;
    let bench = Bench { tools: Tools::ensure()?, binary: folder.dir().join("moorline"), scale: options.scale };
    let binary = options.binary.clone().map_or_else(|| crate::demo::build("release"), Ok)?;
    std::fs::copy(&binary, &bench.binary).with_context(|| format!("cannot copy {}", binary.display()))?;

    let chosen = if options.scenarios.is_empty() { Scenario::value_variants() } else { &options.scenarios };
    let (started, mut rows, mut failed) = (Instant::now(), Vec::new(), Vec::new());
    for scenario in chosen {
        eprintln!("==> {scenario:?} (at {} s)", started.elapsed().as_secs());
        // A runtime each, so that no watch or connection of one scenario costs the next anything.
        if let Err(error) = tokio::runtime::Runtime::new()?.block_on(scenario.run(&bench, &mut rows)) {
            eprintln!("{scenario:?} failed: {error:#}");
            failed.push(scenario);
        }
    }
    println!("{}\n{}", report::table(&rows), report::conditions(options.scale, started.elapsed())?);
    ensure!(failed.is_empty(), "figures are missing, because these failed: {failed:?}");
    Ok(())
}
