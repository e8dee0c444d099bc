//! The process that is measured.

use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use http::Request;
use lab::{ProcessGroup, REGION, free_ports};
use tokio::time::sleep;

use super::kubernetes::sum;
use super::usage::Usage;
use crate::demo::output;

const NAME: &str = "moorline";
const POLL: Duration = Duration::from_millis(200);
const PATIENCE: Duration = Duration::from_secs(300);

/// Killed when dropped.
pub struct Controller {
    process: ProcessGroup,
    pid: u32,
    metrics: kube::Client,
}

impl Controller {
    /// Adds `run`, what the lab needs and `flags` to a confined command, and waits until the process leads.
    pub async fn start(mut command: Command, endpoint: &str, flags: &[&str]) -> Result<Self> {
        let [port] = free_ports()?;
        let lab = format!(
            "run --aws-region={REGION} --aws-endpoint-url={endpoint} --allow-unsafe-aws-endpoint-urls
             --aws-endpoint-use-path-style --metrics-addr=127.0.0.1:{port} --healthz-addr=127.0.0.1:0
             --leader-election-namespace=default --system-namespace=default"
        );
        let mut process = ProcessGroup::new("controller")?;
        let pid = process.spawn(NAME, command.args(lab.split_whitespace()).args(flags))?;
        eprintln!("    the controller is process {pid}, and logs to {}", process.log_path(NAME).display());
        let metrics = kube::Config::new(format!("http://127.0.0.1:{port}").parse()?).try_into()?;
        let mut controller = Self { process, pid, metrics };

        let deadline = Instant::now() + PATIENCE;
        while !controller.metric("leader_election_master_status", "").await.is_ok_and(|leading| leading > 0.0) {
            controller.process.check_running()?;
            ensure!(Instant::now() < deadline, "the controller never led:\n{}", controller.process.log_tail(NAME));
            sleep(POLL).await;
        }
        Ok(controller)
    }

    pub fn usage(&self) -> Result<Usage> {
        Usage::of(self.pid)
    }

    /// How many drift checks it has begun.
    pub async fn drift_checks(&self) -> Result<f64> {
        self.metric("moorline_queue_turns_total", "\"drift\"").await
    }

    /// Waits until it has begun this many drift checks in all, and returns the number.
    pub async fn await_drift_checks(&self, wanted: f64) -> Result<f64> {
        let deadline = Instant::now() + PATIENCE;
        loop {
            match self.drift_checks().await? {
                checks if checks >= wanted => return Ok(checks),
                checks if Instant::now() > deadline => bail!("only {checks} of {wanted} drift checks were made"),
                _ => sleep(POLL).await,
            }
        }
    }

    /// Waits until no pass has begun or ended for two seconds.
    pub async fn settle(&self) -> Result<()> {
        let (deadline, mut before) = (Instant::now() + PATIENCE, None);
        loop {
            let begun = self.metric("moorline_queue_turns_total", "").await?;
            let passes = Some((begun, self.metric("controller_runtime_reconcile_total", "").await?));
            if std::mem::replace(&mut before, passes) == passes {
                return Ok(());
            }
            ensure!(Instant::now() < deadline, "the controller never came to rest");
            sleep(Duration::from_secs(2)).await;
        }
    }

    /// Stops it as Kubernetes would, so that the next one gets the Lease at once. Returns what it had used.
    pub async fn stop(mut self) -> Result<Usage> {
        let (usage, deadline) = (self.usage()?, Instant::now() + PATIENCE);
        output(Command::new("sh").args(["-c", &format!("kill -TERM {}", self.pid)]))?;
        while self.process.check_running().is_ok() {
            ensure!(Instant::now() < deadline, "the controller did not stop");
            sleep(POLL).await;
        }
        Ok(usage)
    }

    async fn metric(&self, name: &str, label: &str) -> Result<f64> {
        let metrics = self.metrics.request_text(Request::get("/metrics").body(Vec::new())?).await?;
        Ok(sum(&metrics, name, |labels| labels.contains(label)))
    }
}
