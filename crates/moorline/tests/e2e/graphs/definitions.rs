//! A definition's CRD, revisions and deletion.

use harness::{GraphWorld, condition, reason};
use lab::{KubeEffect, KubeFault};
use serde_json::{Value, json};

use super::*;
use crate::fixtures::assert_says;

fn crd(world: &GraphWorld, name: &str) -> Handle {
    world.object("apiextensions.k8s.io/v1/CustomResourceDefinition", name)
}

fn revision(world: &GraphWorld, name: &str) -> Handle {
    world.object("internal.kro.run/v1alpha1/GraphRevision", name)
}

fn echo(schema: &str, value: &str) -> String {
    graph(schema, &[config_map("it", "${schema.metadata.name}", &format!("{{value: '{value}'}}"), "")])
}

async fn redefine(definition: &Handle, spec: &str) {
    let mut manifest = definition.get().await;
    manifest["spec"] = GraphWorld::definition(spec)["spec"].take();
    definition.replace(&manifest).await;
}

#[tokio::test]
async fn the_crd_has_the_declared_schema_and_inferred_status_and_the_server_enforces_it() {
    let mut world = GraphWorld::running().await;
    let schema = r#"
  kind: Repo
  group: test.dev
  shortNames: [rp]
  metadata: {labels: {team: a}, validation: {name: maxLength=5}}
  additionalPrinterColumns: [{name: Size, type: integer, jsonPath: .status.size}]
  types: {Rule: {port: integer | required=true maximum=9000}}
  spec: {name: string | immutable=true, rules: "[]Rule | maxItems=2", tuning: {weight: float | default=0.5}}
  status: {size: "${size(it.data)}", url: "x://${it.metadata.name}", at: "${it.metadata.creationTimestamp}", deep: {data: "${it.data}", any: "${it.data.?no}"}}"#;
    let definition = world.define(&echo(schema, "${string(schema.spec.tuning.weight)}")).await;
    let installed = crd(&world, "repoes.test.dev").get().await;
    let version = &installed["spec"]["versions"][0];
    let status = &version["schema"]["openAPIV3Schema"]["properties"]["status"]["properties"];
    assert_eq!(
        [&status["size"]["type"], &status["url"]["type"], &status["at"]["format"]],
        ["integer", "string", "date-time"]
    );
    assert_eq!(status["deep"]["properties"]["data"]["additionalProperties"], json!({"type": "string"}));
    assert_eq!(status["deep"]["properties"]["any"], json!({"x-kubernetes-preserve-unknown-fields": true}));
    assert_eq!(
        (version["additionalPrinterColumns"].as_array().unwrap().len(), &installed["spec"]["names"]["shortNames"]),
        (1, &json!(["rp"]))
    );
    let labels = &installed["metadata"]["labels"];
    assert_eq!(
        [&labels["team"], &labels["kro.run/owned"], &labels["kro.run/resource-graph-definition-name"]],
        ["a", "true", "repo"]
    );
    assert_eq!(labels["kro.run/resource-graph-definition-id"], definition.get().await["metadata"]["uid"]);

    let manifest = |name, spec| json!({"apiVersion": "test.dev/v1alpha1", "kind": "Repo", "metadata": {"name": name}, "spec": spec});
    for (name, spec, refusal) in
        [("too-long", json!({}), "metadata.name"), ("a", json!({"rules": [{"port": 9001}]}), "9000")]
    {
        let refused = manifest(name, spec);
        assert!(world.handle(&refused).try_create(&refused).await.unwrap_err().contains(refusal));
    }
    let instance = world.create(&manifest("one", json!({"name": "a"}))).await;
    assert!(instance.try_patch(json!({"spec": {"name": "b"}})).await.unwrap_err().contains("field is immutable"));
    let status = world.in_state(&instance, "ACTIVE").await["status"].take();
    assert_eq!(
        (&status["size"], &status["url"], &status["deep"]),
        (&json!(1), &json!("x://one"), &json!({"data": {"value": "0.5"}}))
    );
    assert_eq!(status["at"], world.config_map("one").get().await["metadata"]["creationTimestamp"]);
    world.assert_quiet_after_restart().await;
}

#[tokio::test]
async fn instances_follow_each_valid_revision_and_stay_on_the_last_through_a_bad_edit_and_a_restart() {
    let mut world = GraphWorld::with_flags(&["--rgd-max-graph-revisions=2"]).await;
    let definition = world.define(&echo("{kind: Shop, spec: {a: string}}", "${schema.spec.a}")).await;
    let (instance, child) = (world.instance("Shop", "one", json!({"a": "first"})).await, world.config_map("one"));
    world.in_state(&instance, "ACTIVE").await;
    let first = revision(&world, "shop-r00001").get().await;
    assert_eq!((&first["spec"]["snapshot"]["spec"], reason(&first)), (&definition.get().await["spec"], "Ready"));

    // The instance was stored before this default existed.
    let wider = "{kind: Shop, spec: {a: string, b: string | default=second}, status: {b: '${it.data.value}'}}";
    redefine(&definition, &echo(wider, "${schema.spec.b}")).await;
    world.has(&instance, "/status/b", "second").await;

    redefine(&definition, &echo(wider, "${schema.sepc.b}")).await;
    assert_eq!(world.says(&definition, "Inactive", r#"did you mean "spec"?"#).await["status"]["lastIssuedRevision"], 2);
    world.restart().await;
    instance.edit(json!({"b": "third"})).await;
    world.has(&child, "/data/value", "third").await;

    redefine(
        &definition,
        &echo("{kind: Shop, spec: {b: string | minLength=2}, status: {b: '${it.data.value}'}}", "new"),
    )
    .await;
    let refused = world.says(&definition, "Inactive", "breaking changes detected").await;
    assert_says(&refused, &["spec.a: it was removed", "spec.b: minLength was added or tightened"]);
    assert_eq!(
        [&condition(&refused, "GraphAccepted")["status"], &condition(&refused, "KindReady")["status"]],
        ["True", "False"]
    );
    assert_eq!(child.get().await["data"]["value"], "third");
    definition.annotate("kro.run/allow-breaking-changes", "true").await;
    world.has(&child, "/data/value", "new").await;
    assert_eq!(world.in_state(&definition, "Active").await["status"]["lastIssuedRevision"], 3);
    world.gone(&revision(&world, "shop-r00001")).await;
    assert!(revision(&world, "shop-r00002").find().await.is_some());
}

#[tokio::test]
async fn a_definition_that_waits_for_a_crd_becomes_active_when_it_arrives() {
    let world = GraphWorld::running().await;
    let late = "\n  - {id: inner, template: {apiVersion: test.dev/v1alpha1, kind: Latecomer, metadata: {name: a}}}";
    let definition = world.create(&GraphWorld::definition(&graph("{kind: Early}", &[late.to_owned()]))).await;
    world.says(&definition, "Inactive", "failed to get schema for resource Latecomer of test.dev/v1alpha1").await;
    // From here its own retry is minutes away, and the clock stands still.
    world.pass_time(std::time::Duration::from_secs(1200)).await;
    world.create(&GraphWorld::definition("schema: {kind: Latecomer, group: test.dev}")).await;
    world.meanwhile("it become active", async || (definition.status().await["state"] == "Active").then_some(())).await;
}

#[tokio::test]
async fn a_rejected_duplicate_comes_and_goes_without_disturbing_the_valid_definition() {
    let world = GraphWorld::with_flags(&["--allow-crd-deletion"]).await;
    let valid = world.define(&echo("{kind: Twin, spec: {a: string}}", "${schema.spec.a}")).await;
    let instance = world.instance("Twin", "one", json!({"a": "first"})).await;
    world.in_state(&instance, "ACTIVE").await;
    let mut copy = GraphWorld::definition(&echo("{kind: Twin, spec: {a: string}}", "impostor"));
    copy["metadata"]["name"] = json!("copy");
    world.clear_calls();
    let copy = world.create(&copy).await;
    world.says(&copy, "Inactive", "owned by another ResourceGraphDefinition, twin").await;
    world.remove(&[copy]).await;
    assert!(world.object_writes().iter().all(|call| call.name == "copy"));
    instance.edit(json!({"a": "second"})).await;
    world.has(&world.config_map("one"), "/data/value", "second").await;

    let taken = world.create(&GraphWorld::definition("schema: {kind: Queue, group: sqs.services.k8s.aws}")).await;
    world.says(&taken, "Inactive", "Moorline itself serves").await;

    // The flag is for the definition that does own the CRD.
    valid.delete().await;
    assert_says(&world.reaches(&valid, "Failed").await, &["the CRD cannot be deleted", "aggregate-to-controller"]);
    world.grant(&["apiextensions.k8s.io"], "customresourcedefinitions").await;
    world.gone(&valid).await;
    world.gone(&crd(&world, "twins.kro.run")).await;
    assert!(world.config_map("one").find().await.is_none());
}

#[tokio::test]
async fn a_definition_that_is_being_deleted_serves_its_instances_until_they_are_gone() {
    let mut world = GraphWorld::running().await;
    let spec = echo("{kind: Leaving, spec: {a: string}}", "${schema.spec.a}");
    let definition = world.define(&spec).await;
    let (instance, child) = (world.instance("Leaving", "one", json!({"a": "first"})).await, world.config_map("one"));
    world.in_state(&instance, "ACTIVE").await;
    definition.delete().await;
    assert_says(
        &world.reaches(&definition, "WaitingForInstances").await,
        &["serves its instances until they are gone", "/one"],
    );
    world.restart().await;
    instance.edit(json!({"a": "second"})).await;
    world.has(&child, "/data/value", "second").await;
    world.remove(&[instance]).await;
    world.gone(&definition).await;
    assert!(child.find().await.is_none() && crd(&world, "leavings.kro.run").find().await.is_some());

    // A new definition of that name takes the CRD over. Its instances can be deleted even if it is torn away.
    let definition = world.define(&spec).await;
    let instance = world.instance("Leaving", "two", json!({"a": "third"})).await;
    world.in_state(&instance, "ACTIVE").await;
    definition.delete().await;
    world.reaches(&definition, "WaitingForInstances").await;
    let_go(&definition).await;
    world.says(&instance, "ERROR", "ResourceGraphDefinition leaving is gone").await;
    world.remove(&[instance]).await;
    assert!(world.config_map("two").find().await.is_none());
}

#[tokio::test]
async fn nothing_is_written_while_kro_holds_its_lease() {
    let mut world = GraphWorld::stopped().await;
    let renewed = jiff::Timestamp::now().strftime("%Y-%m-%dT%H:%M:%S.000000Z").to_string();
    let spec = json!({"holderIdentity": "kro", "leaseDurationSeconds": 300, "renewTime": renewed});
    world.create(&json!({"apiVersion": "coordination.k8s.io/v1", "kind": "Lease", "metadata": {"name": "controller.kro.run"}, "spec": spec})).await;
    let definition = world.create(&GraphWorld::definition("schema: {kind: Contested}")).await;
    world.start().await;
    world.pass_time(std::time::Duration::from_secs(60)).await;
    assert_eq!((definition.status().await, world.object_writes()), (Value::Null, Vec::new()));
    world.in_state(&definition, "Active").await;
}

#[tokio::test]
async fn each_shard_serves_its_own_instances_of_a_definition_that_has_no_shard() {
    let mut world = GraphWorld::with_flags(&["--watch-selectors=shard=a"]).await;
    world.define(&echo("{kind: Sharded}", "x")).await;
    let mut instances = Vec::new();
    for shard in ["a", "b"] {
        let metadata = json!({"name": shard, "labels": {"shard": shard}});
        instances.push(
            world.create(&json!({"apiVersion": "kro.run/v1alpha1", "kind": "Sharded", "metadata": metadata})).await,
        );
    }
    world.in_state(&instances[0], "ACTIVE").await;
    assert_eq!(instances[1].status().await, Value::Null);
    *world.flags.last_mut().unwrap() = "--watch-selectors=shard=b".into();
    world.clear_calls();
    world.start().await;
    world.in_state(&instances[1], "ACTIVE").await;
    assert!(world.object_writes().iter().all(|call| call.name == "b"));

    world.stop().await;
    world.flags.push("--enable-cluster-scoped-instances=false".into());
    let global = world.create(&GraphWorld::definition("schema: {kind: ClusterWide, scope: Cluster}")).await;
    world.start().await;
    world.settle().await;
    assert_eq!(global.status().await, Value::Null);
}

#[tokio::test]
async fn a_shard_with_no_instances_does_not_release_a_definition_that_another_still_serves() {
    let mut world = GraphWorld::running().await;
    let definition = world.define(&echo("{kind: Split}", "x")).await;
    let instance = world.instance("Split", "one", json!({})).await;
    world.in_state(&instance, "ACTIVE").await;
    let _narrow = world.kube.inject(KubeFault::new(KubeEffect::Forbidden).resource("splits").namespace(""));
    world.flags.push("--watch-namespace=kube-public".into());
    world.start().await;
    definition.delete().await;
    world.reaches(&definition, "WaitingForInstances").await;
    world.clear_calls();
    world.pass_time(std::time::Duration::from_secs(600)).await;
    assert_eq!(world.object_writes(), []);
    world.remove(&[instance]).await;
    world.gone(&definition).await;
}

#[tokio::test]
async fn kros_api_alone_needs_nothing_of_aws() {
    let world = GraphWorld::stopped().await;
    let flags = ["--api=kro", "--enable-leader-election=false", "--metrics-addr=0", "--healthz-addr=0"];
    let _process = harness::Process::spawn(crate::fixtures::command(&world).arg("run").args(flags));
    let definition = world.create(&GraphWorld::definition("schema: {kind: Cloudless}")).await;
    world.meanwhile("it become active", async || (definition.status().await["state"] == "Active").then_some(())).await;
    assert!(world.aws.calls().is_empty());
}
