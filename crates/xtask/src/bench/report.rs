//! Figures, and the Markdown that shows them.

use std::collections::BTreeMap;
use std::fs;
use std::time::Duration;

use anyhow::{Context, Result};
use lab::MeteredCall;

use super::usage::kibibytes;

#[derive(Clone, Copy)]
pub enum Unit {
    Count,
    Seconds,
    Milliseconds,
    Kibibytes,
    Mebibytes,
    Percent,
    Times,
}

impl Unit {
    fn show(self, value: f64) -> String {
        let (decimals, suffix) = match self {
            Self::Count => (usize::from(value.fract() != 0.0), ""),
            Self::Seconds => (2, " s"),
            Self::Milliseconds => (1, " ms"),
            Self::Kibibytes => (1, " KiB"),
            Self::Mebibytes => (1, " MiB"),
            Self::Percent => (2, "%"),
            Self::Times => (2, "×"),
        };
        format!("{value:.decimals$}{suffix}")
    }
}

/// One figure. Less is better in all of them.
pub struct Row {
    what: String,
    value: f64,
    unit: Unit,
    target: Option<f64>,
    peer: Option<f64>,
    floor: Option<f64>,
}

impl Row {
    pub fn new(what: impl Into<String>, value: f64, unit: Unit) -> Self {
        let what = what.into();
        // At once, so that a run that is cut short still leaves its figures.
        eprintln!("    {what}: {}", unit.show(value));
        Self { what, value, unit, target: None, peer: None, floor: None }
    }

    pub fn at_most(self, target: f64) -> Self {
        Self { target: Some(target), ..self }
    }

    pub fn peer(self, peer: f64) -> Self {
        Self { peer: Some(peer), ..self }
    }

    pub fn floor(self, floor: f64) -> Self {
        Self { floor: Some(floor), ..self }
    }
}

pub fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

/// The smallest of the values that `percent` of them do not exceed.
pub fn percentile(values: &[Duration], percent: usize) -> Duration {
    let mut sorted = values.to_vec();
    sorted.sort();
    sorted[(sorted.len() * percent).div_ceil(100) - 1]
}

/// Says on standard error what a count is made of.
pub fn itemise(whose: &str, calls: &[MeteredCall]) {
    let mut counts = BTreeMap::<&str, usize>::new();
    calls.iter().for_each(|call| *counts.entry(&call.operation).or_default() += 1);
    eprintln!("    {whose}: {} calls, {counts:?}", calls.len());
}

pub fn table(rows: &[Row]) -> String {
    let line = |row: &Row| {
        let [target, peer, floor] =
            [row.target, row.peer, row.floor].map(|value| value.map(|value| row.unit.show(value)).unwrap_or_default());
        let verdict = row.target.map_or("", |target| if row.value <= target { "met" } else { "**missed**" });
        format!("| {} | {} | {target} | {verdict} | {peer} | {floor} |\n", row.what, row.unit.show(row.value))
    };
    let head = "| Figure | Moorline | Target, at most | | OpenTofu | Floor |\n|---|--:|--:|---|--:|--:|\n";
    rows.iter().map(line).fold(head.to_owned(), |table, line| table + &line)
}

/// The command and the hardware.
pub fn conditions(scale: u32, took: Duration) -> Result<String> {
    let processors = fs::read_to_string("/proc/cpuinfo")?;
    let model = processors.lines().find_map(|line| line.strip_prefix("model name")?.split_once(':'));
    let memory = kibibytes(&fs::read_to_string("/proc/meminfo")?, "MemTotal").context("no MemTotal")?;
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    Ok(format!(
        "`cargo xtask {}` took {:.0} minutes on {} cores of {} with {:.0} GiB, which the whole lab shared.{}",
        arguments.join(" "),
        took.as_secs_f64() / 60.0,
        std::thread::available_parallelism()?,
        model.map_or(std::env::consts::ARCH, |(_, model)| model.trim()),
        memory / 1024.0 / 1024.0,
        if scale < 100 { " **This is a trial: the targets are for the full size.**" } else { "" },
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_is_judged_before_it_is_rounded() {
        let row = |value| Row::new("CPU", value, Unit::Milliseconds);
        let table = table(&[row(3.0).at_most(3.0).peer(90.0), row(3.01).at_most(3.0), row(1.0).floor(0.5)]);
        let expected = [
            "| CPU | 3.0 ms | 3.0 ms | met | 90.0 ms |  |",
            "| CPU | 3.0 ms | 3.0 ms | **missed** |  |  |",
            "| CPU | 1.0 ms |  |  |  | 0.5 ms |",
        ];
        assert_eq!(table.lines().skip(2).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn a_percentile_is_by_nearest_rank() {
        let values: Vec<_> = (1..=150).rev().map(Duration::from_secs).collect();
        assert_eq!([50, 99, 100].map(|percent| percentile(&values, percent).as_secs()), [75, 149, 150]);
    }
}
