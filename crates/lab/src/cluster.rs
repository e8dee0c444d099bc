//! A real Kubernetes control plane, without nodes.

use std::fs;
use std::net::{Ipv4Addr, TcpStream};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use kube::config::{KubeConfigOptions, Kubeconfig};
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::Tools;
use crate::process::{ProcessGroup, free_ports};

/// etcd, kube-apiserver with RBAC, and the controllers for garbage, namespaces and aggregated roles.
#[derive(Debug)]
pub struct Cluster {
    tools: Tools,
    processes: ProcessGroup,
    port: u16,
    kubeconfig: PathBuf,
    /// By what percentage Go lets a heap grow between collections.
    heap_growth: u32,
}

impl Cluster {
    /// Starts a cluster and blocks until it serves.
    pub fn start(tools: &Tools) -> Result<Self> {
        Self::start_with(tools, 100)
    }

    /// One that takes more memory and less CPU, which leaves more of a small machine to what is measured.
    pub fn start_roomy(tools: &Tools) -> Result<Self> {
        Self::start_with(tools, 300)
    }

    fn start_with(tools: &Tools, heap_growth: u32) -> Result<Self> {
        let mut retries = 3;
        loop {
            match Self::start_once(tools, heap_growth) {
                // Anything can take a port between our choosing it and the server binding it.
                Err(error) if retries > 0 && error.to_string().contains("address already in use") => retries -= 1,
                outcome => return outcome,
            }
        }
    }

    /// An administrator's kubeconfig.
    pub fn kubeconfig(&self) -> &Path {
        &self.kubeconfig
    }

    /// An administrator's client configuration.
    pub async fn config(&self) -> kube::Config {
        load_config(&self.kubeconfig).await.expect("the cluster wrote this kubeconfig")
    }

    pub fn kubectl(&self) -> Command {
        let mut command = Command::new(self.tools.bin("kubectl"));
        command.env("KUBECONFIG", &self.kubeconfig).env("KUBECACHEDIR", self.file("kubectl-cache"));
        command
    }

    pub fn helm(&self) -> Command {
        let mut command = Command::new(self.tools.bin("helm"));
        // HELM_KUBEAPISERVER and its like would override the kubeconfig.
        for (name, _) in std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("HELM_")) {
            command.env_remove(name);
        }
        command.env("KUBECONFIG", &self.kubeconfig).env("KUBECACHEDIR", self.file("kubectl-cache"));
        command.envs(["HELM_CACHE_HOME", "HELM_CONFIG_HOME", "HELM_DATA_HOME"].map(|name| (name, self.file("helm"))));
        command
    }

    /// A kubeconfig holding a real token for a ServiceAccount, which must exist.
    pub fn kubeconfig_for(&self, namespace: &str, service_account: &str) -> Result<PathBuf> {
        let args = ["create", "token", service_account, "--namespace", namespace, "--duration", "24h"];
        let output = self.kubectl().args(args).output()?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let path = self.file(&format!("{}.kubeconfig", Uuid::new_v4()));
        self.write_token_kubeconfig(&path, String::from_utf8(output.stdout)?.trim())?;
        Ok(path)
    }

    /// A path in the folder that is removed with the cluster.
    pub(crate) fn file(&self, name: &str) -> PathBuf {
        self.processes.dir().join(name)
    }

    fn start_once(tools: &Tools, heap_growth: u32) -> Result<Self> {
        let [etcd_port, peer_port, port] = free_ports()?;
        let processes = ProcessGroup::new("cluster")?;
        let kubeconfig = processes.dir().join("kubeconfig");
        let mut cluster = Self { tools: tools.clone(), processes, port, kubeconfig, heap_growth };
        cluster.write_credentials()?;
        cluster.start_etcd(etcd_port, peer_port)?;
        cluster.start_api_server(etcd_port)?;
        cluster.start_controllers()?;
        Ok(cluster)
    }

    fn write_credentials(&self) -> Result<()> {
        // rustls refuses a CA certificate as the server's own, so there are two.
        let mut authority = CertificateParams::default();
        authority.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        authority.distinguished_name.push(DnType::CommonName, "Moorline lab");
        let authority = CertifiedIssuer::self_signed(authority, KeyPair::generate()?)?;
        let key = KeyPair::generate()?;
        let certificate = CertificateParams::new(["127.0.0.1".to_owned()])?.signed_by(&key, &authority)?;
        fs::write(self.file("ca.crt"), authority.pem())?;
        fs::write(self.file("server.crt"), certificate.pem())?;
        fs::write(self.file("server.key"), key.serialize_pem())?;

        let signer = KeyPair::generate()?;
        fs::write(self.file("signer.key"), signer.serialize_pem())?;
        fs::write(self.file("signer.pub"), signer.public_key_pem())?;

        let token = Uuid::new_v4().to_string();
        fs::write(self.file("tokens.csv"), format!("{token},admin,admin,system:masters\n"))?;
        self.write_token_kubeconfig(&self.kubeconfig, &token)
    }

    fn write_token_kubeconfig(&self, path: &Path, token: &str) -> Result<()> {
        let server = format!("https://127.0.0.1:{}", self.port);
        let cluster = json!({"server": server, "certificate-authority": self.file("ca.crt")});
        write_kubeconfig(path, cluster, json!({"token": token}))
    }

    fn start_etcd(&mut self, port: u16, peer_port: u16) -> Result<()> {
        let flags = format!(
            "--data-dir=etcd --logger=zap --unsafe-no-fsync --heartbeat-interval=20 --election-timeout=100
             --listen-client-urls=http://127.0.0.1:{port} --advertise-client-urls=http://127.0.0.1:{port}
             --listen-peer-urls=http://127.0.0.1:{peer_port} --initial-advertise-peer-urls=http://127.0.0.1:{peer_port}
             --initial-cluster=default=http://127.0.0.1:{peer_port}"
        );
        self.spawn("etcd", &flags)?;
        self.processes.wait_for("etcd", || listening(port))
    }

    fn start_api_server(&mut self, etcd_port: u16) -> Result<()> {
        let port = self.port;
        // Service addresses are on loopback too, so that no webhook can make the server dial another machine.
        let flags = format!(
            "--etcd-servers=http://127.0.0.1:{etcd_port} --bind-address=127.0.0.1 --advertise-address=127.0.0.1
             --secure-port={port} --endpoint-reconciler-type=none --service-cluster-ip-range=127.0.10.0/24
             --tls-cert-file=server.crt --tls-private-key-file=server.key --token-auth-file=tokens.csv
             --authorization-mode=RBAC --service-account-issuer=https://127.0.0.1:{port}
             --service-account-key-file=signer.pub --service-account-signing-key-file=signer.key
             --disable-admission-plugins=ServiceAccount --enable-admission-plugins=OwnerReferencesPermissionEnforcement"
        );
        self.spawn("kube-apiserver", &flags)?;
        self.processes.wait_for("kube-apiserver", || listening(port))?;
        for path in ["/readyz", "/api/v1/namespaces/default", "/api/v1/namespaces/kube-system"] {
            let mut get = self.kubectl();
            get.args(["get", "--request-timeout=5s", "--raw", path]);
            self.processes.wait_for("kube-apiserver", || get.output().ok().filter(|output| output.status.success()))?;
        }
        Ok(())
    }

    fn start_controllers(&mut self) -> Result<()> {
        let name = "kube-controller-manager";
        let flags =
            "--kubeconfig=kubeconfig --secure-port=0 --leader-elect=false --kube-api-qps=200 --kube-api-burst=400
             --controllers=garbage-collector-controller,namespace-controller,clusterrole-aggregation-controller";
        self.spawn(name, flags)?;
        // With no port there is no health endpoint to ask.
        let log = self.processes.log_path(name);
        self.processes.wait_for(name, || fs::read_to_string(&log).ok()?.find("Proceeding to collect garbage").map(drop))
    }

    fn spawn(&mut self, program: &str, flags: &str) -> Result<()> {
        let mut command = Command::new(self.tools.bin(program));
        // These programs take settings from the environment, and etcd refuses any that repeat a flag.
        command.env_clear().args(flags.split_whitespace()).current_dir(self.processes.dir());
        command.env("GOGC", self.heap_growth.to_string());
        // Collecting garbage less often trades memory for CPU, which is what the tests are short of.
        command.envs([("GOGC", "400"), ("GOMEMLIMIT", "2GiB")]);
        self.processes.spawn(program, &mut command).map(drop)
    }
}

fn listening(port: u16) -> Option<()> {
    TcpStream::connect((Ipv4Addr::LOCALHOST, port)).ok().map(drop)
}

pub(crate) fn write_kubeconfig(path: &Path, cluster: Value, user: Value) -> Result<()> {
    let config = json!({
        "apiVersion": "v1",
        "kind": "Config",
        "clusters": [{"name": "lab", "cluster": cluster}],
        "users": [{"name": "lab", "user": user}],
        "contexts": [{"name": "lab", "context": {"cluster": "lab", "user": "lab"}}],
        "current-context": "lab",
    });
    fs::write(path, format!("{config:#}\n")).with_context(|| format!("cannot write {}", path.display()))
}

pub(crate) async fn load_config(kubeconfig: &Path) -> Result<kube::Config> {
    let kubeconfig = Kubeconfig::read_from(kubeconfig)?;
    let mut config = kube::Config::from_custom_kubeconfig(kubeconfig, &KubeConfigOptions::default()).await?;
    // HTTPS_PROXY is not meant for loopback.
    config.proxy_url = None;
    Ok(config)
}
