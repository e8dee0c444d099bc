//! The calls that no tool can avoid, made by a bare client.

use anyhow::Result;
use futures::{StreamExt, TryStreamExt, stream};
use http::Method;
use lab::{BareClient, REGION};

use super::workload::{TAG, TRUST, VPC_BLOCK, name, subnet_block};

/// As many as Moorline works on at once in one account and service.
const PARALLEL: usize = 16;

pub async fn create_vpc(aws: &BareClient) -> Result<String> {
    BareClient::element(&aws.ec2("CreateVpc", &[("CidrBlock", VPC_BLOCK)]).await?, "vpcId")
}

/// One call for each of a VPC and `each` roles, buckets and subnets.
pub async fn create(aws: &BareClient, prefix: &str, each: usize) -> Result<()> {
    let vpc = create_vpc(aws).await?;
    let location = format!(
        "<CreateBucketConfiguration><LocationConstraint>{REGION}</LocationConstraint></CreateBucketConfiguration>"
    );
    let one_of_each = async |index| {
        let (role, block) = (name(prefix, "role", index), subnet_block(index));
        let role = [
            ("RoleName", &*role),
            ("AssumeRolePolicyDocument", TRUST),
            ("Tags.member.1.Key", TAG.0),
            ("Tags.member.1.Value", TAG.1),
        ];
        let subnet = [
            ("VpcId", &*vpc),
            ("CidrBlock", &block),
            ("TagSpecification.1.ResourceType", "subnet"),
            ("TagSpecification.1.Tag.1.Key", TAG.0),
            ("TagSpecification.1.Tag.1.Value", TAG.1),
        ];
        let bucket = format!("/{}", name(prefix, "bucket", index));
        let (role, subnet) = (aws.iam("CreateRole", &role), aws.ec2("CreateSubnet", &subnet));
        tokio::try_join!(role, subnet, aws.s3(Method::PUT, &bucket, &location)).map(drop)
    };
    stream::iter(0..each).map(one_of_each).buffer_unordered(PARALLEL).try_collect().await
}

/// One list for each kind. It shows that a bucket exists, and nothing of its tags or policy.
pub async fn check(aws: &BareClient) -> Result<()> {
    aws.iam("GetAccountAuthorizationDetails", &[("Filter.member.1", "Role"), ("MaxItems", "1000")]).await?;
    aws.s3(Method::GET, "/", "").await?;
    aws.ec2("DescribeVpcs", &[]).await?;
    aws.ec2("DescribeSubnets", &[]).await.map(drop)
}
