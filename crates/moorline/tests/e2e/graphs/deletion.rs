//! Deleting an instance.

use harness::{GraphWorld, condition};
use serde_json::json;

use super::*;

#[tokio::test]
async fn children_go_in_reverse_order_with_the_reference_gone_the_graph_half_made_and_the_definition_broken() {
    let mut world = GraphWorld::running().await;
    let resources = [
        "\n  - {id: source, externalRef: {apiVersion: v1, kind: ConfigMap, metadata: {name: source}}}".to_owned(),
        config_map("first", "${source.data.name}", "{x: '1'}", ""),
        config_map("second", "second", "{x: '${first.data.x}'}", "readyWhen: ['${second.data.never == \"1\"}']"),
        config_map("third", "third", "{x: '${second.data.x}'}", ""),
    ];
    let definition = world.define(&graph("{kind: Chain}", &resources)).await;
    let source = plain_config_map(&world, "source", json!({}), json!({"name": "first"})).await;
    let instance = world.instance("Chain", "one", json!({})).await;
    world.says(&instance, "IN_PROGRESS", "second (ConfigMap").await;
    let [first, second] = ["first", "second"].map(|name| world.config_map(name));
    hold(&second).await;

    world.stop().await;
    source.delete().await;
    world.object("internal.kro.run/v1alpha1/GraphRevision", "chain-r00001").obliterate().await;
    definition.edit(json!({"resources": [{"id": "Not valid", "template": {}}]})).await;
    instance.delete().await;
    world.start().await;
    let deleting = world.says(&instance, "DELETING", "/second to go, held by test.dev/hold").await;
    assert_eq!(condition(&deleting, "ResourcesReady")["reason"], "UnderDeletion");
    assert!(is_going(&second).await && !is_going(&first).await);
    let_go(&second).await;
    world.meanwhile("it go, with no timer", async || instance.find().await.is_none().then_some(())).await;
    assert!(first.find().await.is_none());
}

#[tokio::test]
async fn nested_instances_and_children_in_other_namespaces_go_with_a_cluster_scoped_instance() {
    let world = GraphWorld::with_flags(&["--watch-namespace="]).await;
    world
        .define(&graph(
            "{kind: Inner, status: {name: '${leaf.metadata.name}'}}",
            &[config_map("leaf", "leaf", "{}", "")],
        ))
        .await;
    let outer = r#"
schema: {kind: ClusterTenant, scope: Cluster, status: {leaf: "${inner.status.name}"}}
resources:
  - id: home
    template: {apiVersion: v1, kind: Namespace, metadata: {name: "${schema.metadata.name}"}}
  - id: inner
    readyWhen: ["${inner.status.state == 'ACTIVE'}"]
    template: {apiVersion: kro.run/v1alpha1, kind: Inner, metadata: {name: inner, namespace: "${home.metadata.name}", labels: "${schema.metadata.labels}"}}"#;
    world.define(outer).await;
    let home = format!("{}-tenant", world.namespace);
    let instance = world.instance("ClusterTenant", &home, json!({})).await;
    let active = world.in_state(&instance, "ACTIVE").await;
    assert_eq!(active["status"]["leaf"], "leaf");
    assert_eq!(active["metadata"]["annotations"]["applyset.kubernetes.io/additional-namespaces"], home);
    world.clear_calls();
    world.pass_time(std::time::Duration::from_secs(600)).await;
    assert_eq!(world.object_writes(), [], "the two instances must not fight over the inner one's labels");

    let leaf = world
        .handle(&json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "leaf", "namespace": home}}));
    hold(&leaf).await;
    instance.delete().await;
    world.says(&instance, "DELETING", "/leaf to go, held by test.dev/hold").await;
    let namespace = world.object("v1/Namespace", &home);
    assert!(!is_going(&namespace).await);
    let_go(&leaf).await;
    world.gone(&instance).await;
    assert!(namespace.find().await.is_none());
}

#[tokio::test]
async fn an_orphaned_child_is_kept_without_kros_metadata_when_pruned_and_when_its_instance_goes() {
    let world = GraphWorld::running().await;
    let kept = "\n  - {id: kept, template: {apiVersion: v1, kind: ConfigMap, data: {a: b}, metadata: {name: '${schema.spec.name}', labels: {own: label}, annotations: {kro.run/deletion-policy: Orphaned}}}}";
    world
        .define(&graph(
            "{kind: Keeper, spec: {name: string}}",
            &[kept.to_owned(), config_map("spare", "spare", "{}", "")],
        ))
        .await;
    let instance = world.instance("Keeper", "one", json!({"name": "old"})).await;
    world.in_state(&instance, "ACTIVE").await;
    instance.edit(json!({"name": "new"})).await;
    world.in_state(&instance, "ACTIVE").await;
    world.remove(&[instance]).await;
    for name in ["old", "new"] {
        let orphan = world.config_map(name).get().await;
        let metadata = &orphan["metadata"];
        assert_eq!(
            [&metadata["labels"], &metadata["annotations"], &orphan["data"]],
            [&json!({"own": "label"}), &json!(null), &json!({"a": "b"})]
        );
    }
    assert!(world.config_map("spare").find().await.is_none());
}

#[tokio::test]
async fn a_forged_inventory_reaches_nothing_that_is_not_the_instances_own() {
    let world = GraphWorld::running().await;
    world.define(&graph("{kind: Forger}", &[config_map("it", "${schema.metadata.name}", "{}", "")])).await;
    let [victim, forger] =
        [world.instance("Forger", "victim", json!({})).await, world.instance("Forger", "forger", json!({})).await];
    let id = world.in_state(&victim, "ACTIVE").await["metadata"]["labels"]["applyset.kubernetes.io/id"].take();
    world.in_state(&forger, "ACTIVE").await;
    let annotations = json!({
        "kro.run/reconcile": "suspended",
        "applyset.kubernetes.io/contains-group-kinds": "ConfigMap,Nothing.nowhere.dev,../x,,Secret",
        "applyset.kubernetes.io/additional-namespaces": "kube-system,../..",
    });
    forger.patch(json!({"metadata": {"labels": {"applyset.kubernetes.io/id": id}, "annotations": annotations}})).await;
    world.remove(&[forger]).await;
    assert!(world.config_map("forger").find().await.is_none() && world.config_map("victim").find().await.is_some());
}

#[tokio::test]
async fn the_graph_stands_in_for_a_stripped_inventory_and_for_ranks_that_disagree() {
    let mut world = GraphWorld::running().await;
    let key = "\n  - {id: key, includeWhen: ['${true}'], template: {apiVersion: v1, kind: Secret, metadata: {name: '${base.metadata.name}'}}}";
    world.define(&graph("{kind: Stripped}", &[config_map("base", "base", "{}", ""), key.to_owned()])).await;
    let instance = world.instance("Stripped", "one", json!({})).await;
    world.in_state(&instance, "ACTIVE").await;
    world.stop().await;
    world.config_map("base").annotate("internal.kro.run/apply-order", "9").await;
    instance.patch(json!({"metadata": {"annotations": null}})).await;
    instance.delete().await;
    world.clear_calls();
    world.start().await;
    world.gone(&instance).await;
    let deleted = world.object_writes().into_iter().filter(|call| call.verb == "delete").map(|call| call.resource);
    assert_eq!(deleted.collect::<Vec<_>>(), ["secrets", "configmaps"]);
}
