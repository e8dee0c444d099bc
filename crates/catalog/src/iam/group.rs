use engine::prelude::*;

use super::principal::{PolicyCalls, giving_policies, with_policies};

/// Groups take no tags, so only the record and the status show whose one is.
pub static GROUP: LazyLock<ResourceType> = LazyLock::new(|| {
    let details = super::details("Group", "GroupDetailList");
    let group = super::resource("Group")
        .id("GroupName")
        .named()
        .create(Create::new("CreateGroup").described_at("Group"))
        .read(read("GetGroup").at("Group"))
        .listed(giving_policies(details, "GroupPolicyList", "GroupPolicyList[].PolicyName"))
        .delete("DeleteGroup")
        .blocked_by("users", read("GetGroup").at("Users"), "UserName")
        .field(super::name("GroupName"))
        .field(field("Path").default("/"))
        .facet(Facet::update(call("UpdateGroup").with(json!({"NewPath": "{Path}"})), &["Path"]));
    with_policies(
        group,
        &PolicyCalls {
            list_attached: "ListAttachedGroupPolicies",
            attach: "AttachGroupPolicy",
            detach: "DetachGroupPolicy",
            list_inline: "ListGroupPolicies",
            get_inline: "GetGroupPolicy",
            put_inline: "PutGroupPolicy",
            delete_inline: "DeleteGroupPolicy",
        },
    )
});
