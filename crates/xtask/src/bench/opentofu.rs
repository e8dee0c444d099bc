//! The peer: OpenTofu with its AWS provider, offline and on loopback.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use lab::{Account, Meter, ProcessGroup, REGION, Tools};
use serde_json::json;

use super::workload::{TAG, TRUST, VPC_BLOCK};
use crate::demo::output;

pub struct OpenTofu {
    program: PathBuf,
    folder: ProcessGroup,
    environment: Vec<(String, String)>,
}

impl OpenTofu {
    /// Initialises a module of a VPC and `each` roles, buckets and subnets, like Moorline's.
    pub async fn prepare(tools: &Tools, meter: &Meter, each: usize) -> Result<Self> {
        let (prefix, folder) = (tools.opentofu()?, ProcessGroup::new("opentofu")?);
        // With no `direct` block it asks no registry.
        let settings = format!(
            "provider_installation {{\n  filesystem_mirror {{\n    path = {:?}\n  }}\n}}\n",
            prefix.join("plugins")
        );
        fs::write(folder.dir().join("tofurc"), settings)?;

        let (url, tags) = (meter.url(), json!({TAG.0: TAG.1}));
        let module = json!({
            "terraform": {"required_providers": {"aws": {"source": "registry.terraform.io/hashicorp/aws"}}},
            "provider": {"aws": {
                "region": REGION, "skip_metadata_api_check": true, "s3_use_path_style": true,
                "http_proxy": url, "https_proxy": url,
                "endpoints": [{"ec2": url, "iam": url, "s3": url, "s3control": url, "sts": url}],
            }},
            "resource": {
                "aws_vpc": {"main": {"cidr_block": VPC_BLOCK}},
                "aws_subnet": {"each": {
                    "count": each, "vpc_id": "${aws_vpc.main.id}", "cidr_block": "10.0.${count.index}.0/24", "tags": tags,
                }},
                "aws_iam_role": {"each": {
                    "count": each, "name": "peer-role-${count.index}", "assume_role_policy": TRUST, "tags": tags,
                }},
                "aws_s3_bucket": {"each": {"count": each, "bucket": "peer-bucket-${count.index}"}},
            },
        });
        fs::write(folder.dir().join("main.tf.json"), module.to_string())?;

        let mut environment = meter.env(&Account::fresh());
        environment.push(("HTTPS_PROXY".to_owned(), url.to_owned()));
        let tofu = Self { program: prefix.join("bin/tofu"), folder, environment };
        tofu.run(&["init"]).await?;
        Ok(tofu)
    }

    pub async fn create(&self) -> Result<()> {
        self.run(&["apply", "-auto-approve"]).await
    }

    /// Fails if it finds anything to change.
    pub async fn check(&self) -> Result<()> {
        self.run(&["plan", "-detailed-exitcode"]).await
    }

    async fn run(&self, arguments: &[&str]) -> Result<()> {
        let (mut command, folder) = (Command::new(&self.program), self.folder.dir());
        command.args(arguments).args(["-input=false", "-no-color"]).current_dir(folder);
        command.env_clear().envs(self.environment.clone()).envs([("HOME", folder), ("TMPDIR", folder)]);
        command.env("TF_CLI_CONFIG_FILE", folder.join("tofurc")).env("CHECKPOINT_DISABLE", "1");
        let ended = tokio::task::spawn_blocking(move || output(&mut command)).await?;
        ended.map(drop).with_context(|| format!("tofu {} failed", arguments[0]))
    }
}
