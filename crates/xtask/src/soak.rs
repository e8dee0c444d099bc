//! The soak, which takes too long for CI.

use std::time::Duration;

use anyhow::Result;

#[derive(clap::Args)]
pub struct Options {
    /// Decides the sequence of disturbances, though not how they interleave with the controllers [default: random]
    #[arg(long)]
    seed: Option<u64>,
    /// How long to disturb for, before waiting for the controllers to catch up
    #[arg(long, default_value_t = 10)]
    minutes: u64,
}

pub fn run(options: &Options) -> Result<()> {
    // A copy, so that a build during the soak does not change what is restarted.
    let folder = lab::ProcessGroup::new("soak")?;
    let binary = folder.dir().join("moorline");
    std::fs::copy(crate::demo::build("dev")?, &binary)?;
    let seed = options.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    println!("Soaking for {} minutes with seed {seed}", options.minutes);
    let soak = harness::soak::run(&binary, seed, Duration::from_secs(options.minutes.saturating_mul(60)));
    println!("AWS matches the cluster: {:#?}", tokio::runtime::Runtime::new()?.block_on(soak));
    Ok(())
}
