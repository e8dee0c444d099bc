//! One process's CPU time and memory, from Linux's `/proc`.

use std::fs;
use std::time::Duration;

use anyhow::{Context, Result};

/// Linux reports CPU time in this unit, whatever the kernel's own tick.
const TICK: Duration = Duration::from_millis(10);

#[derive(Clone, Copy, Debug)]
pub struct Usage {
    /// User and system time, of every thread that it has had.
    pub cpu: Duration,
    /// The same for the descendants that have ended and been waited for.
    pub children_cpu: Duration,
    pub resident_mib: f64,
    pub peak_mib: f64,
}

impl Usage {
    pub fn of(pid: u32) -> Result<Self> {
        let read = |file| fs::read_to_string(format!("/proc/{pid}/{file}")).context("the bench needs Linux's /proc");
        Self::parse(&read("stat")?, &read("status")?).with_context(|| format!("the process {pid} has ended"))
    }

    fn parse(stat: &str, status: &str) -> Option<Self> {
        // The second field is the program's name, which can hold anything.
        let from_third: Vec<_> = stat.rsplit_once(')')?.1.split_whitespace().collect();
        let time = |field: usize| Some(TICK * from_third.get(field - 3)?.parse::<u32>().ok()?);
        Some(Self {
            cpu: time(14)? + time(15)?,
            children_cpu: time(16)? + time(17)?,
            resident_mib: kibibytes(status, "VmRSS")? / 1024.0,
            peak_mib: kibibytes(status, "VmHWM")? / 1024.0,
        })
    }
}

/// Reads a line such as `VmRSS: 1024 kB`.
pub fn kibibytes(text: &str, name: &str) -> Option<f64> {
    text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':')?.split_whitespace().next()?.parse().ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fields_are_those_of_the_manual() {
        let stat = "7 (a) b) S 1 7 7 0 -1 4194560 100 0 0 0 120 30 4 1 20 0 3";
        let usage = Usage::parse(stat, "VmHWM:\t    4096 kB\nVmRSS:\t    2048 kB\n").unwrap();
        assert_eq!((usage.cpu.as_millis(), usage.children_cpu.as_millis()), (1500, 50));
        assert_eq!((usage.resident_mib, usage.peak_mib), (2.0, 4.0));
    }
}
