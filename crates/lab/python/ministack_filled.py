"""Runs ministack with the one gap filled that the bench meets: a route table's association with a gateway.

Ministack keeps only associations with subnets, so a gateway's is stored as one of those and renamed on the way out.
"""

import re
from collections.abc import Callable

from ministack.app import main
from ministack.services import ec2

Parameters = dict[str, list[str]]
Reply = tuple[int, dict[str, str], bytes]

associate: Callable[[Parameters], Reply] = ec2._ACTION_MAP["AssociateRouteTable"]
describe: Callable[[Parameters], Reply] = ec2._ACTION_MAP["DescribeRouteTables"]


def associate_with_gateways(parameters: Parameters) -> Reply:
    return associate({"SubnetId" if name == "GatewayId" else name: value for name, value in parameters.items()})


def describe_with_gateways(parameters: Parameters) -> Reply:
    by_gateway, by_subnet = ["association.gateway-id"], ["association.subnet-id"]
    renamed = {name: by_subnet if value == by_gateway else value for name, value in parameters.items()}
    status, headers, body = describe(renamed)
    return status, headers, re.sub(rb"<subnetId>(igw-\w+)</subnetId>", rb"<gatewayId>\1</gatewayId>", body)


ec2._ACTION_MAP.update(AssociateRouteTable=associate_with_gateways, DescribeRouteTables=describe_with_gateways)
main()
