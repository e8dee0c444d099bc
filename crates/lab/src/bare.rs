//! Plain HTTP calls to ministack, with no model, signature, pacing or retry.

use anyhow::{Context, Result, ensure};
use http::{Method, Request, request};
use http_body_util::BodyExt;

use crate::emulator::{HttpClient, http_client};
use crate::{Account, REGION};

/// Calls as an account's root, whose key is its id and needs no signature.
#[derive(Clone, Debug)]
pub struct BareClient {
    client: HttpClient,
    url: String,
    account: String,
}

impl BareClient {
    pub fn new(url: &str, account: &Account) -> Self {
        Self { client: http_client(), url: url.to_owned(), account: account.id().to_owned() }
    }

    pub async fn iam(&self, action: &str, input: &[(&str, &str)]) -> Result<String> {
        self.query("iam", "2010-05-08", action, input).await
    }

    pub async fn ec2(&self, action: &str, input: &[(&str, &str)]) -> Result<String> {
        self.query("ec2", "2016-11-15", action, input).await
    }

    pub async fn s3(&self, method: Method, path: &str, body: &str) -> Result<String> {
        self.send("s3", Request::builder().method(method).uri(format!("{}{path}", self.url)), body.to_owned()).await
    }

    /// The text of the first element of that name in a reply.
    pub fn element(xml: &str, name: &str) -> Result<String> {
        let text = xml.split_once(&format!("<{name}>")).and_then(|(_, rest)| rest.split_once('<'));
        Ok(text.with_context(|| format!("no {name} in {xml}"))?.0.to_owned())
    }

    async fn query(&self, service: &str, version: &str, action: &str, input: &[(&str, &str)]) -> Result<String> {
        let form =
            form_urlencoded::Serializer::new(format!("Version={version}&Action={action}")).extend_pairs(input).finish();
        let request = Request::post(&self.url).header("content-type", "application/x-www-form-urlencoded");
        self.send(service, request, form).await.with_context(|| format!("{action} failed"))
    }

    async fn send(&self, service: &str, request: request::Builder, body: String) -> Result<String> {
        let scope = format!("{}/20250101/{REGION}/{service}/aws4_request", self.account);
        let request = request
            .header("authorization", format!("AWS4-HMAC-SHA256 Credential={scope}, SignedHeaders=host, Signature=0"))
            .body(body.into())?;
        let (head, body) = self.client.request(request).await?.into_parts();
        let body = String::from_utf8(body.collect().await?.to_bytes().into())?;
        ensure!(head.status.is_success(), "{}: {body}", head.status);
        Ok(body)
    }
}
