//! A cluster with CRDs, and an emulator.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use lab::{Cluster, Emulator, KubeProxy, Tools};
use serde_json::{Value, json};

use crate::chart::Release;

static TOOLS: LazyLock<Tools> = LazyLock::new(|| Tools::ensure().unwrap_or_else(|error| panic!("{error:#}")));
static EMULATOR: LazyLock<Emulator> =
    LazyLock::new(|| Emulator::start(&TOOLS).unwrap_or_else(|error| panic!("{error:#}")));
static SHARED: LazyLock<Arc<Site>> = LazyLock::new(|| Site::with_definitions(&Site::own_definitions()));

pub struct Site {
    pub cluster: Cluster,
    pub emulator: &'static Emulator,
    /// Whom the controller runs as: the chart's ServiceAccount.
    pub controller_kubeconfig: PathBuf,
    pub(crate) release: Release,
}

impl Site {
    /// The one that tests share, each in a namespace and an account of its own.
    pub fn shared() -> Arc<Self> {
        SHARED.clone()
    }

    /// For a test that changes what is cluster-wide.
    pub fn separate() -> Arc<Self> {
        Self::with_definitions(&Self::own_definitions())
    }

    pub fn own_definitions() -> Vec<Value> {
        moorline::Selection::default().definitions().unwrap()
    }

    pub fn with_definitions(definitions: &[Value]) -> Arc<Self> {
        let cluster = Cluster::start(&TOOLS).unwrap_or_else(|error| panic!("{error:#}"));
        let release = Release::install(&cluster);
        let site = Self { controller_kubeconfig: release.kubeconfig.clone(), release, cluster, emulator: &EMULATOR };
        site.install(definitions);
        Arc::new(site)
    }

    /// One more way in for a controller.
    pub async fn proxy(&self) -> KubeProxy {
        KubeProxy::start_as(&self.cluster, &self.controller_kubeconfig).await.unwrap()
    }

    pub fn tools() -> &'static Tools {
        &TOOLS
    }

    pub fn install(&self, definitions: &[Value]) {
        if definitions.is_empty() {
            return;
        }
        let list = json!({"apiVersion": "v1", "kind": "List", "items": definitions});
        run(
            self.cluster.kubectl().args(["apply", "--server-side", "--force-conflicts", "--filename=-"]),
            &list.to_string(),
        );
        let established = r#"--output=jsonpath={.items[*].status.conditions[?(@.type=="Established")].status}"#;
        for _ in 0..600 {
            if run(self.cluster.kubectl().args(["get", "crds", established]), "").matches("True").count()
                >= definitions.len()
            {
                return;
            }
            std::thread::sleep(Duration::from_millis(100));
        }
        panic!("the API server did not establish the CRDs");
    }
}

/// Runs a command on some input, and returns its output.
pub fn run(command: &mut Command, input: &str) -> String {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{command:?} failed: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}
