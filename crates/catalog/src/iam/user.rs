use engine::prelude::*;

use super::principal::{PolicyCalls, giving_policies, with_boundary, with_policies};

pub static USER: LazyLock<ResourceType> = LazyLock::new(|| {
    let details = super::details("User", "UserDetailList").lacking(&["PasswordLastUsed"]);
    let user = super::resource("User")
        .id("UserName")
        .named()
        .create(Create::new("CreateUser").described_at("User"))
        .read(read("GetUser").at("User"))
        .listed(giving_policies(details, "UserPolicyList", "UserPolicyList[].PolicyName"))
        .delete("DeleteUser")
        .blocked_by("groups", read("ListGroupsForUser").at("Groups"), "GroupName")
        .blocked_by("access keys", read("ListAccessKeys").at("AccessKeyMetadata"), "AccessKeyId")
        .tags(super::tags_from_birth("TagUser", "UntagUser"))
        .field(super::name("UserName"))
        .field(field("Path").default("/"))
        .facet(Facet::update(call("UpdateUser").with(json!({"NewPath": "{Path}"})), &["Path"]))
        .volatile(&["PasswordLastUsed"])
        .connection("name", Source::At("UserName"));
    with_policies(
        with_boundary(user, "PutUserPermissionsBoundary", "DeleteUserPermissionsBoundary"),
        &PolicyCalls {
            list_attached: "ListAttachedUserPolicies",
            attach: "AttachUserPolicy",
            detach: "DetachUserPolicy",
            list_inline: "ListUserPolicies",
            get_inline: "GetUserPolicy",
            put_inline: "PutUserPolicy",
            delete_inline: "DeleteUserPolicy",
        },
    )
});
