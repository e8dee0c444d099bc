//! The bench's proxy and its ministack.

use moorline_lab::{Account, BareClient, Meter, Ministack};

use crate::TOOLS;

#[tokio::test]
async fn the_meter_counts_each_call_once_and_times_the_first_to_mention_a_text() {
    let ministack = Ministack::start_open(&TOOLS).unwrap();
    let meter = Meter::start(&ministack).await.unwrap();
    let aws = BareClient::new(meter.url(), &Account::fresh());
    let made = async |action, input: &[(&str, &str)], id| {
        BareClient::element(&aws.ec2(action, input).await.unwrap(), id).unwrap()
    };
    let vpc = made("CreateVpc", &[("CidrBlock", "10.0.0.0/16")], "vpcId").await;
    let gateway = made("CreateInternetGateway", &[], "internetGatewayId").await;
    let mentioned = meter.next_mention(&gateway);
    let table = made("CreateRouteTable", &[("VpcId", &vpc)], "routeTableId").await;
    made("AssociateRouteTable", &[("RouteTableId", &table), ("GatewayId", &gateway)], "associationId").await;
    let filter = [("Filter.1.Name", "association.gateway-id"), ("Filter.1.Value.1", &gateway)];
    let found = aws.ec2("DescribeRouteTables", &filter).await.unwrap();
    assert!(found.contains(&format!("<gatewayId>{gateway}</gatewayId>")), "{found}");

    let calls = meter.take();
    assert_eq!(calls.iter().map(|call| call.is_write).collect::<Vec<_>>(), [true, true, true, true, false]);
    assert_eq!((&*calls[3].operation, calls[3].at), ("AssociateRouteTable", mentioned.await.unwrap()));
    assert!(meter.take().is_empty());
}
