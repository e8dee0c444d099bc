//! Amazon EC2 and its networking.

mod internet_gateway;
mod route_table;
mod security_group;
mod subnet;
mod vpc;

use engine::prelude::*;

pub use internet_gateway::INTERNET_GATEWAY;
pub use route_table::ROUTE_TABLE;
pub use security_group::SECURITY_GROUP;
pub use subnet::SUBNET;
pub use vpc::VPC;

pub(crate) fn types() -> Vec<&'static ResourceType> {
    vec![&INTERNET_GATEWAY, &ROUTE_TABLE, &SECURITY_GROUP, &SUBNET, &VPC]
}

/// What differs between types that EC2 otherwise identifies, lists and tags alike.
struct Names {
    name: &'static str,
    /// As tag specifications spell it.
    tagged_as: &'static str,
    /// The identifier's member. The describe takes a list of them under its plural.
    id: &'static str,
    arn: &'static str,
    describe: &'static str,
    listed_at: &'static str,
    not_found: &'static str,
}

fn resource(names: &Names) -> ResourceType {
    let ids = json!([format!("{{{}}}", names.id)]);
    let add = call("CreateTags").with(json!({"Resources": ids, "Tags": "{tags}"}));
    let remove = call("DeleteTags").with(json!({"Resources": ids, "Tags": "{keyed}"}));
    let at_creation = json!({"TagSpecifications": [{"ResourceType": names.tagged_as, "Tags": "{tags}"}]});
    let marked = filtered(names.describe, &[(&format!("tag:{}", engine::state::MARK_TAG), "{mark}")]);
    let invalid = [
        "InvalidParameter",
        "InvalidParameterValue",
        "InvalidParameterCombination",
        "MissingParameter",
        "*.Malformed",
        "*.Range",
    ];
    ResourceType::new("ec2", names.name)
        .id(names.id)
        .lookup(Lookup::Mark(marked.at(names.listed_at)))
        .read(read(call(names.describe).with(json!({format!("{}s", names.id): ids}))).at(names.listed_at))
        .listed(every(names.describe, names.listed_at))
        .tags(Tags::new(TagStyle::KEY_VALUE, add, remove).on_create(at_creation))
        .arn(Source::Text(names.arn))
        .connection("id", Source::At(names.id))
        .errors(|errors| {
            errors
                .class(ErrorClass::Absent, &[names.not_found])
                .class(ErrorClass::InUse, &["DependencyViolation"])
                .class(ErrorClass::Invalid, &invalid)
        })
        .consistent_after(Duration::from_secs(300))
        .settling(Duration::from_secs(30))
}

/// Route tables come 100 to a page at most.
fn every(describe: &'static str, at: &'static str) -> List {
    let page = if describe == "DescribeRouteTables" { 100 } else { 500 };
    list(call(describe).with(json!({"MaxResults": page})), at)
}

/// Every route table association, for the resources that they name at this path.
fn associations_of(id: &'static [&'static str]) -> List {
    every("DescribeRouteTables", "RouteTables[].Associations").parts_of(id).giving("Associations", Source::At(""))
}

fn filtered(describe: &'static str, filters: &[(&str, &str)]) -> Read {
    let filters: Value = filters.iter().map(|(name, value)| json!({"Name": name, "Values": [value]})).collect();
    read(call(describe).with(json!({"Filters": filters})))
}

fn blocked_by_interfaces(ty: ResourceType, filter: &str, id: &str) -> ResourceType {
    let interfaces = filtered("DescribeNetworkInterfaces", &[(filter, id)]).at("NetworkInterfaces");
    ty.blocked_by("network interfaces", interfaces, "NetworkInterfaceId")
}

/// The live route table associations under `Associations` whose `member` is this resource.
fn associations<'a>(observed: &'a Value, member: &str, id: Option<&str>) -> Vec<&'a Value> {
    let all = items(observed, "Associations").into_iter();
    all.filter(|one| text(one, member) == id && is_in_force(text(one, "AssociationState.State"))).collect()
}

/// Associations stay listed for a while after they end.
fn is_in_force(state: Option<&str>) -> bool {
    matches!(state, None | Some("associated" | "associating"))
}

const AVAILABILITY: [(&str, State); 5] = [
    ("available", State::Ready),
    ("pending", State::Busy),
    ("deleting", State::Deleting),
    ("failed", State::Failed),
    ("failed-insufficient-capacity", State::Failed),
];
