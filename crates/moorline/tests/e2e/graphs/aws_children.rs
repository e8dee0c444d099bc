//! Graphs whose children are AWS resources.

use harness::{GraphWorld, Handle, documents};
use lab::{Account, Effect, Fault, KubeEffect, KubeFault};
use serde_json::json;

use crate::fixtures::*;

const PERMISSIONS: &str = include_str!("../../../../../examples/graphs/s3bucket/permissions.yaml");
const DEFINITION: &str = include_str!("../../../../../examples/graphs/s3bucket/definition.yaml");
const INSTANCES: &str = include_str!("../../../../../examples/graphs/s3bucket/instances.yaml");

/// With the example's own permissions and definition, and its instances' manifests for another account.
async fn example() -> (GraphWorld, Account, String) {
    let (world, account) = (GraphWorld::running().await, Account::fresh());
    let role = documents(PERMISSIONS).remove(0);
    world.handle(&role).apply_as("test", role).await;
    world.await_permission("services.k8s.aws", "iamroleselectors").await;
    world.in_state(&world.apply(DEFINITION).await[0], "Active").await;
    let instances = INSTANCES.replace("111122223333", account.id());
    (world, account, instances)
}

fn selector(world: &GraphWorld, instance: &str) -> Handle {
    world.object("services.k8s.aws/v1alpha1/IAMRoleSelector", &format!("{}.{instance}", world.namespace))
}

async fn buckets_in(world: &GraphWorld, account: &Account) -> usize {
    world.snapshot_of(account).await["s3/bucket"].as_array().map_or(0, Vec::len)
}

#[tokio::test]
async fn two_instances_with_a_selector_each_share_a_namespace_and_leave_each_other_whole() {
    let (mut world, account, manifests) = example().await;
    let instances = world.apply(&manifests).await;
    for (going, staying) in [(0, 1), (1, 0)] {
        for instance in &instances {
            let arn = format!("arn:aws:s3:::{}-{}", instance.key.name, account.id());
            assert_eq!(world.in_state(instance, "ACTIVE").await["status"]["arn"], arn);
        }
        assert_eq!((buckets_in(&world, &account).await, count(&world, "s3/bucket").await), (2, 0));
        let name = &instances[staying].key.name;
        let kept = [world.object("s3.services.k8s.aws/v1alpha1/Bucket", name), selector(&world, name)];
        let uids = [kept[0].get().await["metadata"]["uid"].take(), kept[1].get().await["metadata"]["uid"].take()];

        world.remove(&instances[going..=going]).await;
        assert!(selector(&world, &instances[going].key.name).find().await.is_none());
        world.in_state(&instances[staying], "ACTIVE").await;
        world.ready(&kept[0]).await;
        assert_eq!(
            [&kept[0].get().await["metadata"]["uid"], &kept[1].get().await["metadata"]["uid"]],
            [&uids[0], &uids[1]]
        );
        assert_eq!(buckets_in(&world, &account).await, 1);
        world.create(&documents(&manifests)[going]).await;
    }
    world.in_state(&instances[1], "ACTIVE").await;
    world.assert_quiet_after_restart().await;
    world.remove(&instances).await;
    assert_eq!(buckets_in(&world, &account).await, 0);
}

#[tokio::test]
async fn a_selector_comes_before_the_bucket_and_goes_after_it_and_each_wait_gives_the_buckets_reason() {
    let (world, account, manifests) = example().await;
    let bucket = world.object("s3.services.k8s.aws/v1alpha1/Bucket", "invoices");
    let no_selector =
        world.kube.inject(KubeFault::new(KubeEffect::InternalError).resource("iamroleselectors").writes());
    let instance = world.create(&documents(&manifests)[0]).await;
    world.says(&instance, "ERROR", "selector (IAMRoleSelector").await;
    assert!(bucket.find().await.is_none(), "it would be made with the controller's own credentials");

    let denial = || Fault::new(Effect::Deny);
    let no_create = world.aws.inject(denial().operation("CreateBucket"));
    no_selector.remove();
    let waiting = world.says(&instance, "IN_PROGRESS", "AccessDenied").await;
    let own_message = harness::message(&bucket.get().await).trim_end_matches('.').to_owned();
    assert_says(
        &waiting,
        &["bucket (Bucket ", r#"${bucket.status.conditions[0].status == "True"} is false"#, &own_message],
    );
    assert!(instance.events().await.iter().any(|event| event.contains(&own_message)));
    no_create.remove();
    world.in_state(&instance, "ACTIVE").await;

    let no_delete = world.aws.inject(denial().operation("DeleteBucket"));
    instance.delete().await;
    assert_says(&world.says(&instance, "DELETING", "AccessDenied").await, &["Waiting for Bucket"]);
    assert_eq!(selector(&world, "invoices").get().await["metadata"]["deletionTimestamp"], json!(null));
    no_delete.remove();
    world.gone(&instance).await;
    assert!(selector(&world, "invoices").find().await.is_none());
    assert_eq!(buckets_in(&world, &account).await, 0);
}

#[tokio::test]
async fn a_misspelt_field_is_named_with_its_near_miss() {
    let world = GraphWorld::running().await;
    let mut definition = documents(DEFINITION).remove(0);
    definition["spec"]["resources"][1]["template"]["spec"]["labelSelector"] = json!({"matchLabels": {"a": "b"}});
    let definition = world.create(&definition).await;
    let expected = r#"resource "selector", template.spec.labelSelector: schema not found for field labelSelector; did you mean "resourceLabelSelector"?"#;
    let rejected = world.says(&definition, "Inactive", expected).await;
    assert_eq!(harness::condition(&rejected, "GraphAccepted")["reason"], "InvalidResourceGraph");
    assert_eq!(definition.events().await.last().unwrap(), &format!("InvalidResourceGraph: {expected}"));
}
