//! A chain of ten references, all waiting when its first object is applied.
//!
//! Internet gateways and route tables alternate, since no other kinds can wait for each other without end. AWS would
//! refuse a VPC's second gateway, and ministack does not.

use std::time::{Duration, Instant};

use anyhow::Result;
use lab::{Account, BareClient};
use serde_json::{Value, json};

use crate::bench::arrivals::Arrivals;
use crate::bench::floor;
use crate::bench::report::{Row, Unit, itemise, milliseconds, percentile};
use crate::bench::rig::{NO_DRIFT_CHECKS, Rig};
use crate::bench::workload::{VPC, object, to, vpc};

const LINKS: u32 = 10;
const CHAINS: usize = 5;
const ANYWHERE: &str = "0.0.0.0/0";

pub async fn run(rig: &Rig<'_>, rows: &mut Vec<Row>) -> Result<()> {
    let tenants = rig.tenants(CHAINS).await?;
    let controller = rig.controller(&[NO_DRIFT_CHECKS]).await?;
    let (mut chains, mut floors) = (Vec::new(), Vec::new());
    for tenant in &tenants {
        let (first, links) = ([vpc(&tenant.namespace)], links(&tenant.namespace));
        let arrivals = Arrivals::of(&rig.kubernetes, &[&first[..], &links].concat());
        floors.push(bare_chain(&BareClient::new(rig.meter.url(), &Account::fresh())).await? / LINKS);
        rig.kubernetes.create_all(&links).await?;
        controller.settle().await?;
        rig.meter.take();
        arrivals.converge(&first).await?;
        chains.push((arrivals.last_of(&links).await? - arrivals.last_of(&first).await?) / LINKS);
        itemise("a chain", &rig.meter.take());
    }
    let [link, floor] = [chains, floors].map(|times| milliseconds(percentile(&times, 50)));
    rows.extend([
        Row::new("A chain of ten references: from Ready to Ready, a link", link, Unit::Milliseconds).floor(floor),
        Row::new("That chain: added to the floor, a link", link - floor, Unit::Milliseconds).at_most(50.0),
    ]);
    Ok(())
}

fn links(namespace: &str) -> Vec<Value> {
    let link = |number: u32| {
        let (name, before) = (format!("link-{number}"), to(&format!("link-{}", number - 1)));
        let (kind, spec) = match number {
            1 => ("InternetGateway", json!({"vpcRef": to(VPC)})),
            _ if number % 2 == 1 => ("InternetGateway", json!({"vpcRef": to(VPC), "routeTableRefs": [before]})),
            _ => {
                let route = json!({"destinationCIDRBlock": ANYWHERE, "gatewayRef": before});
                ("RouteTable", json!({"vpcRef": to(VPC), "routes": [route]}))
            }
        };
        object(namespace, kind, &name, spec)
    };
    (1..=LINKS).map(link).collect()
}

/// How long the writes of the same chain take, one after another.
async fn bare_chain(aws: &BareClient) -> Result<Duration> {
    let vpc = floor::create_vpc(aws).await?;
    let (started, mut previous) = (Instant::now(), None::<String>);
    for _ in 0..LINKS / 2 {
        let gateway = BareClient::element(&aws.ec2("CreateInternetGateway", &[]).await?, "internetGatewayId")?;
        aws.ec2("AttachInternetGateway", &[("InternetGatewayId", &gateway), ("VpcId", &vpc)]).await?;
        if let Some(table) = &previous {
            aws.ec2("AssociateRouteTable", &[("RouteTableId", table), ("GatewayId", &gateway)]).await?;
        }
        let table = BareClient::element(&aws.ec2("CreateRouteTable", &[("VpcId", &vpc)]).await?, "routeTableId")?;
        let route = [("RouteTableId", &*table), ("DestinationCidrBlock", ANYWHERE), ("GatewayId", &gateway)];
        aws.ec2("CreateRoute", &route).await?;
        previous = Some(table);
    }
    Ok(started.elapsed())
}
