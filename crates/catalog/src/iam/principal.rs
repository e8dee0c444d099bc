//! The policies of roles, users and groups, which differ only in the names of their calls.

use engine::prelude::*;

pub(super) struct PolicyCalls {
    pub list_attached: &'static str,
    pub attach: &'static str,
    pub detach: &'static str,
    pub list_inline: &'static str,
    pub get_inline: &'static str,
    pub put_inline: &'static str,
    pub delete_inline: &'static str,
}

pub(super) fn with_policies(ty: ResourceType, calls: &PolicyCalls) -> ResourceType {
    let arn = json!({"PolicyArn": "{member}"});
    let attached =
        Set::new(call(calls.attach).with(arn.clone()), call(calls.detach).with(arn).tolerating(&["NoSuchEntity"]));
    let put = call(calls.put_inline).with(json!({"PolicyName": "{member.Key}", "PolicyDocument": "{member.Value}"}));
    let delete = call(calls.delete_inline).with(json!({"PolicyName": "{member.Key}"})).tolerating(&["NoSuchEntity"]);
    let get = call(calls.get_inline).with(json!({"PolicyName": "{item}"})).tolerating(&["NoSuchEntity"]);
    ty.field(field("Policies").typed(TypeRef::List(&TypeRef::String)).read_at("Attached[].PolicyArn"))
        .facet(
            Facet::set("Policies", attached.granting())
                .read(read(calls.list_attached).at("AttachedPolicies").into("Attached"))
                .undone_before_delete(),
        )
        .field(field("InlinePolicies").typed(TypeRef::Map(&TypeRef::String)).read_with(inline_policies))
        .facet(
            Facet::set(
                "InlinePolicies",
                Set::new(put, delete).granting().keyed_by(&["Key"]).comparing("Value", Compare::Policy),
            )
            .read(read(calls.list_inline).at("PolicyNames").into("InlineNames"))
            .read(read(get).for_each("InlineNames").into("Inline"))
            .undone_before_delete(),
        )
}

/// `inline` and `names` are where the details have the inline policies and their names.
pub(super) fn giving_policies(details: List, inline: &'static str, names: &'static str) -> List {
    details
        .giving("Attached", Source::At("AttachedManagedPolicies"))
        .giving("InlineNames", Source::At(names))
        .giving("Inline", Source::At(inline))
}

fn inline_policies(observed: &Value) -> Value {
    let policies = items(observed, "Inline").into_iter();
    policies.filter_map(|policy| Some((text(policy, "PolicyName")?, text(policy, "PolicyDocument")?))).collect()
}

/// Declared before the policies, so that a new boundary is in force before what it limits.
pub(super) fn with_boundary(ty: ResourceType, put: &'static str, delete: &'static str) -> ResourceType {
    ty.field(field("PermissionsBoundary").read_at("PermissionsBoundary.PermissionsBoundaryArn"))
        .facet(Facet::document("PermissionsBoundary", put, delete))
        .hiding(&["PermissionsBoundary"])
}
