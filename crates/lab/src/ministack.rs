//! A second emulator, written by other people, which checks signatures and enforces IAM policies.

use std::ffi::OsStr;
use std::net::{Ipv4Addr, TcpStream};
use std::process::Command;

use anyhow::Result;
use serde_json::Value;

use crate::process::free_ports;
use crate::{Account, BareClient, ProcessGroup, Tools, workspace_root};

const PROGRAM: &str = "ministack";
const USER: &str = "controller";

#[derive(Debug)]
pub struct Ministack {
    _processes: ProcessGroup,
    url: String,
}

impl Ministack {
    /// Starts it and blocks until it serves.
    pub fn start(tools: &Tools) -> Result<Self> {
        Self::start_with(tools, &["-m".as_ref(), PROGRAM.as_ref()], ("AUTH", "true"))
    }

    /// The bench's, which allows every call and lets any role be assumed.
    pub fn start_open(tools: &Tools) -> Result<Self> {
        let script = workspace_root().join("crates/lab/python/ministack_filled.py");
        Self::start_with(tools, &[script.as_ref()], ("LOG_LEVEL", "WARNING"))
    }

    fn start_with(tools: &Tools, program: &[&OsStr], (setting, value): (&str, &str)) -> Result<Self> {
        let packages = tools.ministack()?;
        let (mut processes, [port]) = (ProcessGroup::new(PROGRAM)?, free_ports()?);
        let mut command = Command::new(tools.python());
        command
            .arg("-s")
            .args(program)
            .current_dir(processes.dir())
            .env_clear()
            .env("PYTHONPATH", packages)
            .env("TMPDIR", processes.dir())
            .env(setting, value)
            .env("GATEWAY_PORT", port.to_string())
            // By default it listens on every address, opens more ports and starts containers.
            .env("BIND_HOST", "127.0.0.1")
            .envs(["SFTP_ENABLED", "IOT_MTLS_ENABLED", "OPENSEARCH_DATAPLANE"].map(|name| (name, "0")))
            .env("DOCKER_HOST", format!("unix://{}/no-docker.sock", processes.dir().display()))
            // It holds AWS clients. Nothing listens on port 1.
            .envs(Account::fresh().env("http://127.0.0.1:1"));
        processes.spawn(PROGRAM, &mut command)?;
        processes.wait_for(PROGRAM, || TcpStream::connect((Ipv4Addr::LOCALHOST, port)).ok())?;
        Ok(Self { _processes: processes, url: format!("http://127.0.0.1:{port}") })
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    /// The account with its root key, which is its id.
    pub fn root(account: &Account) -> Account {
        account.with_keys(account.id().to_owned(), account.secret_access_key().to_owned())
    }

    /// Makes the account's one user, with these managed policies and no other right, and returns its keys.
    pub async fn user(&self, account: &Account, policies: &[Value]) -> Result<Account> {
        let root = BareClient::new(&self.url, account);
        root.iam("CreateUser", &[("UserName", USER)]).await?;
        for (index, policy) in policies.iter().enumerate() {
            let input = [("PolicyName", &*format!("{USER}-{index}")), ("PolicyDocument", &policy.to_string())];
            let arn = BareClient::element(&root.iam("CreatePolicy", &input).await?, "Arn")?;
            root.iam("AttachUserPolicy", &[("UserName", USER), ("PolicyArn", &arn)]).await?;
        }
        let key = root.iam("CreateAccessKey", &[("UserName", USER)]).await?;
        Ok(account.with_keys(BareClient::element(&key, "AccessKeyId")?, BareClient::element(&key, "SecretAccessKey")?))
    }
}
