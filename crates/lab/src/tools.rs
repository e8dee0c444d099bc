//! Installs the programs the lab runs, at pinned versions, into `<workspace>/.lab`.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};

const CONDA_PACKAGES: [&str; 6] = [
    "etcd=3.4.16",
    "kubernetes-server=1.34.3",
    "kubernetes-client=1.34.3",
    "kubernetes-helm=4.2.0",
    "python=3.13",
    "pip",
];
const PYTHON_PACKAGES: &str = include_str!("../python/requirements.txt");
const MINISTACK: &str = "ministack==1.5.33";
const OPENTOFU: [&str; 2] = ["opentofu=1.11.5", "terraform-provider-aws=6.46.0"];
const PACKAGE_MANAGERS: [&str; 3] = ["micromamba", "mamba", "conda"];

/// The root of the checkout this crate was built from.
pub fn workspace_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("the crate is in <workspace>/crates")
}

/// The installed programs.
#[derive(Clone, Debug)]
pub struct Tools {
    prefix: PathBuf,
}

impl Tools {
    /// Installs whatever is missing or out of date. Concurrent callers wait for the first.
    pub fn ensure() -> Result<Self> {
        let home = workspace_root().join(".lab");
        fs::create_dir_all(&home).with_context(|| format!("cannot create {}", home.display()))?;
        // Checkouts that link to one folder would otherwise each take it for moved, and install it again.
        let home = home.canonicalize()?;
        let lock = File::create(home.join("install.lock"))?;
        lock.lock().context("cannot lock the lab's folder")?;

        let tools = Self { prefix: home.join("env") };
        // A conda environment has its own path built in, so a moved checkout needs a new one.
        let programs = format!("{}\n{}", tools.prefix.display(), CONDA_PACKAGES.join("\n"));
        tools.once("programs", &programs, || tools.install_programs())?;
        tools.once("python", PYTHON_PACKAGES, || tools.install_python_packages())?;
        Ok(tools)
    }

    /// The path of an installed program, such as `kubectl` or `ruff`.
    pub fn bin(&self, name: &str) -> PathBuf {
        self.prefix.join("bin").join(name)
    }

    /// The interpreter that has moto and botocore.
    pub fn python(&self) -> PathBuf {
        self.bin("python")
    }

    /// The folder of ministack's Python packages, installed on first use. It pins another botocore than ours.
    pub fn ministack(&self) -> Result<PathBuf> {
        let folder = self.prefix.join("ministack");
        let lock = File::create(self.prefix.join("ministack.lock"))?;
        lock.lock().context("cannot lock ministack's folder")?;
        self.once("ministack", MINISTACK, || {
            let flags = ["-s", "-m", "pip", "install", "--quiet", "--upgrade", MINISTACK, "--target"];
            run(Command::new(self.python()).args(flags).arg(&folder).env_remove("PYTHONPATH"))
        })?;
        Ok(folder)
    }

    /// The environment that has `bin/tofu`, and its AWS provider under `plugins`, installed on first use.
    pub fn opentofu(&self) -> Result<PathBuf> {
        let prefix = self.prefix.with_file_name("opentofu");
        let lock = File::create(self.prefix.join("opentofu.lock"))?;
        lock.lock().context("cannot lock OpenTofu's folder")?;
        self.once("opentofu", &OPENTOFU.join("\n"), || {
            eprintln!("Installing OpenTofu and its AWS provider into {} (once)", prefix.display());
            create_environment(&prefix, &OPENTOFU)
        })?;
        Ok(prefix)
    }

    /// Runs `install` unless it has already succeeded for these `pins`.
    fn once(&self, step: &str, pins: &str, install: impl FnOnce() -> Result<()>) -> Result<()> {
        let stamp = self.prefix.join(format!("{step}.installed"));
        if fs::read_to_string(&stamp).is_ok_and(|installed| installed == pins) {
            return Ok(());
        }
        install()?;
        // Written last, so that an interrupted install is repeated.
        fs::write(&stamp, pins).with_context(|| format!("cannot write {}", stamp.display()))
    }

    fn install_programs(&self) -> Result<()> {
        eprintln!("Installing etcd, Kubernetes, Helm and Python into {} (once)", self.prefix.display());
        create_environment(&self.prefix, &CONDA_PACKAGES)
    }

    fn install_python_packages(&self) -> Result<()> {
        eprintln!("Installing the AWS emulator and Python linters into {} (once)", self.prefix.display());
        let requirements = self.prefix.join("requirements.txt");
        fs::write(&requirements, PYTHON_PACKAGES)?;
        let mut pip = Command::new(self.python());
        pip.args(["-s", "-m", "pip", "install", "--quiet", "--requirement"]).arg(requirements).env_remove("PYTHONPATH");

        // pip can take a half-written package for an installed one.
        let unfinished = self.prefix.join("python.unfinished");
        if unfinished.exists() {
            pip.arg("--ignore-installed");
        }
        File::create(&unfinished)?;
        run(&mut pip)?;
        Ok(fs::remove_file(unfinished)?)
    }
}

fn create_environment(prefix: &Path, packages: &[&str]) -> Result<()> {
    let manager = package_manager()?;
    if prefix.exists() {
        fs::remove_dir_all(prefix).with_context(|| format!("cannot remove {}", prefix.display()))?;
    }
    run(Command::new(manager)
        .args(["create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge", "--prefix"])
        .arg(prefix)
        .args(packages))
}

fn package_manager() -> Result<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let on_path = PACKAGE_MANAGERS.iter().flat_map(|name| std::env::split_paths(&path).map(move |dir| dir.join(name)));
    // Their installers often define only a shell function, and one of these variables.
    let from_shell = ["MAMBA_EXE", "CONDA_EXE"].into_iter().filter_map(std::env::var_os).map(PathBuf::from);
    on_path.chain(from_shell).find(|program| program.is_file()).context(
        "the lab needs micromamba, mamba or conda on PATH to install etcd, Kubernetes and Python. Install one \
         (https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html) and run this again",
    )
}

fn run(command: &mut Command) -> Result<()> {
    let output = command.stdin(Stdio::null()).output().with_context(|| format!("cannot run {command:?}"))?;
    if !output.status.success() {
        let (stdout, stderr) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
        bail!("{command:?} failed ({}):\n{stdout}{stderr}", output.status);
    }
    Ok(())
}
