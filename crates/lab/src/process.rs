//! Child processes and their scratch folder, which cannot outlive this process.

use std::fs::{self, File};
use std::net::{Ipv4Addr, TcpListener};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

const START_TIMEOUT: Duration = Duration::from_secs(120);

/// Programs that are killed, and a folder that is removed, when this value is dropped or this process dies.
///
/// Two shells do it, so that it also happens for a value in a static and after `kill -9`. The *leader* heads the
/// programs' process group, and kills the group when its input, a pipe from this process, closes. That closes the
/// input of the *sweeper*, which removes the folder.
#[derive(Debug)]
pub struct ProcessGroup {
    dir: PathBuf,
    leader: Child,
    sweeper: Child,
    programs: Vec<(String, Child)>,
}

impl ProcessGroup {
    pub fn new(label: &str) -> Result<Self> {
        let dir = tempfile::Builder::new().prefix(&format!("moorline-{label}-")).tempdir()?;
        let mut leader = shell("read -r _; kill -s KILL 0").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        // A program that is still dying can add a file behind the first attempt.
        let sweeper = shell(r#"read -r _; rm -rf "$0" || { sleep 1; rm -rf "$0"; }"#)
            .arg(dir.path())
            .stdin(leader.stdout.take().expect("it is piped"))
            .stdout(Stdio::null())
            .spawn()?;
        Ok(Self { dir: dir.keep(), leader, sweeper, programs: Vec::new() })
    }

    pub fn dir(&self) -> &Path {
        &self.dir
    }

    /// Starts a program, with its output going to [`Self::log_path`], and returns its process id.
    pub fn spawn(&mut self, name: &str, command: &mut Command) -> Result<u32> {
        let log = File::create(self.log_path(name))?;
        let child = command
            .process_group(self.leader.id().try_into()?)
            .stdin(Stdio::null())
            .stdout(log.try_clone()?)
            .stderr(log)
            .spawn()
            .with_context(|| format!("cannot start {}", command.get_program().display()))?;
        let id = child.id();
        self.programs.push((name.to_owned(), child));
        Ok(id)
    }

    pub fn log_path(&self, name: &str) -> PathBuf {
        self.dir.join(format!("{name}.log"))
    }

    /// The last lines that a program printed.
    pub fn log_tail(&self, name: &str) -> String {
        let log = fs::read(self.log_path(name)).unwrap_or_default();
        let log = String::from_utf8_lossy(&log);
        let lines: Vec<_> = log.lines().collect();
        lines[lines.len().saturating_sub(20)..].join("\n")
    }

    /// Fails, with its last output, if any program has exited.
    pub fn check_running(&mut self) -> Result<()> {
        for index in 0..self.programs.len() {
            if let Some(status) = self.programs[index].1.try_wait()? {
                let name = &self.programs[index].0;
                bail!("{name} stopped ({status}):\n{}", self.log_tail(name));
            }
        }
        Ok(())
    }

    /// Polls `probe` until it shows that the program `name` is up.
    pub(crate) fn wait_for<T>(&mut self, name: &str, mut probe: impl FnMut() -> Option<T>) -> Result<T> {
        let deadline = Instant::now() + START_TIMEOUT;
        loop {
            self.check_running()?;
            if let Some(found) = probe() {
                return Ok(found);
            }
            if Instant::now() > deadline {
                bail!("{name} was not ready after {START_TIMEOUT:?}:\n{}", self.log_tail(name));
            }
            std::thread::sleep(Duration::from_millis(100));
        }
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        drop(self.leader.stdin.take());
        for (_, program) in &mut self.programs {
            let _ = program.kill();
            let _ = program.wait();
        }
        let _ = self.leader.wait();
        let _ = self.sweeper.wait();
    }
}

/// A shell in a process group of its own, where the terminal's Ctrl-C does not reach it.
fn shell(script: &str) -> Command {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", script]).process_group(0).stderr(Stdio::null());
    command
}

/// Distinct loopback ports that were free a moment ago.
pub fn free_ports<const N: usize>() -> Result<[u16; N]> {
    let mut ports = [0; N];
    let mut held = Vec::new();
    for port in &mut ports {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        *port = listener.local_addr()?.port();
        held.push(listener);
    }
    Ok(ports)
}
