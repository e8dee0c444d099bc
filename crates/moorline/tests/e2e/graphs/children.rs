//! Applying, repairing and pruning children.

use std::time::Duration;

use harness::{GraphWorld, condition, reason};
use lab::{KubeEffect, KubeFault};
use serde_json::{Value, json};

use super::*;
use crate::fixtures::assert_says;

const WEB: &str = r#"
schema:
  kind: Web
  spec: {replicas: integer | default=1, note: string}
  status: {available: "${app.status.availableReplicas}", service: "${service.metadata.name}"}
resources:
  - id: service
    template:
      apiVersion: v1
      kind: Service
      metadata: {name: "${app.metadata.name}"}
      spec: {clusterIP: None, selector: "${app.spec.selector.matchLabels}", ports: [{port: 80}]}
  - id: app
    readyWhen: ["${app.status.availableReplicas == app.spec.replicas}"]
    template:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: "${schema.metadata.name}", annotations: {note: "${schema.spec.?note.orValue(omit())}"}}
      spec:
        replicas: ${schema.spec.replicas}
        selector: {matchLabels: {app: web}}
        template:
          metadata: {labels: {app: web}}
          spec:
            securityContext: {}
            volumes: [{name: scratch, emptyDir: {}}]
            containers: [{name: web, image: web, args: [], resources: {requests: {cpu: "0.5"}}, ports: [{containerPort: 80}]}]
  - id: token
    template: {apiVersion: v1, kind: Secret, metadata: {name: token}, stringData: {token: open}}
"#;

fn managers(object: &Value) -> Vec<&str> {
    let entries = object["metadata"]["managedFields"].as_array().unwrap().iter();
    entries.filter(|entry| entry["operation"] == "Apply").map(|entry| entry["manager"].as_str().unwrap()).collect()
}

#[tokio::test]
async fn children_follow_readiness_bear_kros_metadata_and_are_put_back_when_they_drift() {
    let mut world = GraphWorld::running().await;
    let definition = world.define(WEB).await;
    assert_eq!(definition.status().await["topologicalOrder"], json!(["app", "service", "token"]));
    assert_eq!(definition.status().await["resources"], json!([{"id": "service", "dependencies": [{"id": "app"}]}]));
    let tracked = json!({"name": "shop", "labels": {"kustomize.toolkit.fluxcd.io/name": "apps"}, "annotations": {"argocd.argoproj.io/tracking-id": "a"}});
    let instance = world
        .create(
            &json!({"apiVersion": "kro.run/v1alpha1", "kind": "Web", "metadata": tracked, "spec": {"note": "hello"}}),
        )
        .await;
    let [app, service, token] = [("apps/v1/Deployment", "shop"), ("v1/Service", "shop"), ("v1/Secret", "token")]
        .map(|(kind, name)| world.object(kind, name));

    let waiting = world.in_state(&instance, "IN_PROGRESS").await;
    assert_says(
        &waiting,
        &["app (Deployment ", "${app.status.availableReplicas == app.spec.replicas} finds", "has no status yet"],
    );
    assert!(service.find().await.is_none() && token.find().await.is_some());
    let set_available = async |count: u32| {
        let conditions = json!([{"type": "Available", "status": if count > 0 { "True" } else { "False" }, "reason": "Quota", "message": "no room"}]);
        app.set_status(
            json!({"replicas": count, "readyReplicas": count, "availableReplicas": count, "conditions": conditions}),
        )
        .await;
    };
    set_available(0).await;
    world.says(&instance, "IN_PROGRESS", "reports Available=False: Quota: no room.").await;
    set_available(1).await;
    let active = world.in_state(&instance, "ACTIVE").await;
    assert_eq!((&active["status"]["available"], &active["status"]["service"]), (&json!(1), &json!("shop")));
    let types: Vec<_> = active["status"]["conditions"].as_array().unwrap().iter().map(|one| &one["type"]).collect();
    assert_eq!(types, ["InstanceManaged", "GraphResolved", "ResourcesReady", "Ready"]);
    assert_eq!(managers(&active), ["kro.run/applyset-parent", "kro.run/labeller"]);
    assert_eq!(
        active["metadata"]["annotations"]["applyset.kubernetes.io/contains-group-kinds"],
        "Deployment.apps,Secret,Service"
    );

    let child = app.get().await;
    let labels = json!({
        "applyset.kubernetes.io/part-of": active["metadata"]["labels"]["applyset.kubernetes.io/id"],
        "app.kubernetes.io/managed-by": "kro", "kro.run/owned": "true", "kro.run/kro-version": "v0.10.0-moorline",
        "kro.run/node-id": "app", "kro.run/instance-id": active["metadata"]["uid"], "kro.run/instance-name": "shop",
        "kro.run/instance-namespace": world.namespace, "kro.run/instance-group": "kro.run",
        "kro.run/instance-version": "v1alpha1", "kro.run/instance-kind": "Web",
    });
    assert_eq!((&child["metadata"]["labels"], managers(&child)), (&labels, vec!["kro.run/applyset"]));
    let annotations: Vec<_> = child["metadata"]["annotations"].as_object().unwrap().keys().collect();
    assert_eq!(annotations, ["internal.kro.run/apply-order", "moorline.dev/applied", "note"]);
    assert!(child["metadata"]["ownerReferences"].is_null());

    // The watches alone bring these about: the clock stands still.
    let skipped = world.skipped();
    service.edit(json!({"selector": {"extra": "x"}})).await;
    world.has(&service, "/spec/selector", json!({"app": "web"})).await;
    token.patch(json!({"data": {"token": "eA==", "theirs": "eA=="}})).await;
    world.has(&token, "/data", json!({"token": "b3Blbg==", "theirs": "eA=="})).await;
    service.delete().await;
    world.has(&service, "/spec/ports/0/port", 80).await;
    assert!(world.skipped() - skipped < Duration::from_secs(1));

    instance.edit(json!({"replicas": 2, "note": null})).await;
    let scaling = world.says(&instance, "IN_PROGRESS", "is false").await;
    assert_eq!(scaling["status"]["service"], "shop", "status keeps a child that exists");
    assert!(app.get().await["metadata"]["annotations"]["note"].is_null() && service.find().await.is_some());
    set_available(2).await;
    world.in_state(&instance, "ACTIVE").await;
    world.assert_quiet_after_restart().await;
}

#[tokio::test]
async fn a_smooth_instance_costs_three_writes_and_one_for_each_child() {
    let world = GraphWorld::running().await;
    let chain = [config_map("a", "a", "{x: '1'}", ""), config_map("b", "b", "{x: '${a.data.x}'}", "")];
    world.define(&graph("{kind: Pair}", &chain)).await;
    world.clear_calls();
    world.in_state(&world.instance("Pair", "one", json!({})).await, "ACTIVE").await;
    world.pass_time(Duration::from_secs(600)).await;
    assert_eq!(world.writes_to("pairs"), ["patch one", "patch one", "patch one status"]);
    assert_eq!(world.writes_to("configmaps"), ["patch a", "patch b"]);
    assert_eq!(world.kube.writes().len(), 5);
    let metric = r#"moorline_graph_instances{group="kro.run",kind="Pair",state="ACTIVE"} 1"#;
    assert!(world.replicas[0].runtime.render_metrics().contains(metric));
}

#[tokio::test]
async fn what_leaves_the_graph_is_pruned_dependents_first_and_copies_of_its_labels_are_not() {
    let world = GraphWorld::running().await;
    let secret = "\n  - {id: key, template: {apiVersion: v1, kind: Secret, metadata: {name: key}, stringData: {of: '${base.metadata.name}'}}}";
    let resources = [
        config_map("main", "${schema.spec.name}", "{value: '${schema.spec.value}'}", ""),
        config_map("base", "base", "{}", "includeWhen: ['${schema.spec.extras}']"),
        secret.to_owned(),
    ];
    world.define(&graph("{kind: Pruned, spec: {name: string, value: string, extras: boolean}}", &resources)).await;
    let instance = world.instance("Pruned", "one", json!({"name": "old", "value": "v", "extras": true})).await;
    world.in_state(&instance, "ACTIVE").await;
    let ([old, new, base], key) =
        (["old", "new", "base"].map(|name| world.config_map(name)), world.object("v1/Secret", "key"));
    let original = old.get().await["metadata"].take();
    let copy = plain_config_map(&world, "copy", original["labels"].clone(), json!({})).await;
    let metadata = json!({"name": "clone", "labels": original["labels"], "annotations": original["annotations"], "managedFields": original["managedFields"]});
    let clone = world.create(&json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata})).await;

    instance.edit(json!({"name": "new", "value": null, "extras": false})).await;
    world.says(&instance, "IN_PROGRESS", "main waits at template.data.value for ${schema.spec.value}").await;
    assert!(old.find().await.is_some() && !is_going(&key).await, "nothing is pruned while a resource is pending");

    hold(&key).await;
    instance.edit(json!({"value": "v"})).await;
    assert_eq!(reason(&world.says(&instance, "IN_PROGRESS", "/key has left the graph").await), "ResourceDeleting");
    assert!(new.find().await.is_some() && !is_going(&base).await);
    let_go(&key).await;
    let active = world.in_state(&instance, "ACTIVE").await;
    assert!(old.find().await.is_none() && base.find().await.is_none());
    assert_eq!(active["metadata"]["annotations"]["applyset.kubernetes.io/contains-group-kinds"], "ConfigMap");

    instance.edit(json!({"extras": null})).await;
    world.says(&instance, "ERROR", "base fails at includeWhen[0]").await;
    world.remove(&[instance]).await;
    assert!(new.find().await.is_none() && copy.find().await.is_some() && clone.find().await.is_some());
}

#[tokio::test]
async fn an_existing_object_is_adopted_unless_it_is_another_instances() {
    let world = GraphWorld::running().await;
    world
        .define(&graph("{kind: Claim}", &[config_map("shared", "shared", "{by: '${schema.metadata.name}'}", "")]))
        .await;
    let shared = plain_config_map(&world, "shared", json!({}), json!({"theirs": "x"})).await;
    let first = world.instance("Claim", "first", json!({})).await;
    world.in_state(&first, "ACTIVE").await;
    let second = world.instance("Claim", "second", json!({})).await;
    world.says(&second, "ERROR", "belongs to another ApplySet, that of Claim first").await;
    assert_eq!(shared.get().await["data"], json!({"by": "first", "theirs": "x"}));

    let third = world.instance("Claim", "third", json!({})).await;
    world.in_state(&third, "ERROR").await;
    world.remove(&[third]).await;
    assert_eq!(shared.get().await["data"]["by"], "first");
    world.remove(&[first]).await;
    world.in_state(&second, "ACTIVE").await;
    assert_eq!(shared.get().await["data"], json!({"by": "second"}));
}

#[tokio::test]
async fn a_suspended_instance_changes_nothing_but_still_deletes_and_a_paused_one_does_neither() {
    let world = GraphWorld::running().await;
    world
        .define(&graph(
            "{kind: Nap, spec: {value: string}}",
            &[config_map("it", "it", "{value: '${schema.spec.value}'}", "")],
        ))
        .await;
    let (instance, child) = (world.instance("Nap", "one", json!({"value": "a"})).await, world.config_map("it"));
    world.in_state(&instance, "ACTIVE").await;
    instance
        .patch(json!({"metadata": {"annotations": {"kro.run/reconcile": "Suspended"}}, "spec": {"value": "b"}}))
        .await;
    let suspended = world.reaches(&instance, "ReconciliationSuspended").await;
    assert_eq!(
        (&condition(&suspended, "ResourcesReady")["status"], &child.get().await["data"]["value"]),
        (&json!("False"), &json!("a"))
    );
    instance.annotate("kro.run/reconcile", Value::Null).await;
    world.has(&child, "/data/value", "b").await;

    instance.annotate("kro.run/reconcile", "disabled").await;
    instance.annotate("moorline.dev/paused", "true").await;
    instance.delete().await;
    world.reaches(&instance, "Paused").await;
    assert!(!is_going(&child).await);
    instance.annotate("moorline.dev/paused", Value::Null).await;
    world.gone(&instance).await;
    assert!(child.find().await.is_none());
}

#[tokio::test]
async fn a_rival_writer_starts_no_write_loop() {
    let world = GraphWorld::running().await;
    world.define(&graph("{kind: Duel}", &[config_map("it", "it", "{value: ours}", "")])).await;
    let (instance, child) = (world.instance("Duel", "one", json!({})).await, world.config_map("it"));
    world.in_state(&instance, "ACTIVE").await;
    for round in 0..10 {
        match round % 3 {
            0 => child.patch(json!({"data": {"value": "theirs"}})).await,
            1 => child.patch(json!({"data": {"value": "theirs"}, "metadata": {"annotations": null}})).await,
            _ => child.delete().await,
        }
        world.has(&child, "/data/value", "ours").await;
    }
    child.patch(json!({"data": {"value": "theirs"}})).await;
    let is_reported = async || harness::message(&instance.get().await).contains("keeps changing").then_some(());
    world.meanwhile("the rival be reported", is_reported).await;
    assert_eq!(child.get().await["data"]["value"], "theirs");
    world.in_state(&instance, "ACTIVE").await;
    assert_eq!(child.get().await["data"]["value"], "ours");
}

#[tokio::test]
async fn a_kind_that_is_not_permitted_says_what_to_grant_and_holds_up_no_deletion() {
    let world = GraphWorld::running().await;
    let policy = "\n  - {id: fence, template: {apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: fence}, spec: {podSelector: {}}}}";
    world.define(&graph("{kind: Fenced}", &[policy.to_owned()])).await;
    let first = world.instance("Fenced", "first", json!({})).await;
    assert_says(&world.in_state(&first, "ERROR").await, &["networkpolicies", "rbac.kro.run/aggregate-to-controller"]);
    world.remove(&[first]).await;

    let second = world.instance("Fenced", "second", json!({})).await;
    world.grant(&["networking.k8s.io"], "networkpolicies").await;
    world.meanwhile("it be applied", async || (second.status().await["state"] == "ACTIVE").then_some(())).await;
}

#[tokio::test]
async fn an_instance_whose_status_may_not_be_written_says_so_in_an_event() {
    let world = GraphWorld::running().await;
    world.define("schema: {kind: Mute}").await;
    let _denied = world.kube.inject(KubeFault::new(KubeEffect::Forbidden).resource("mutes").subresource("status"));
    let instance = world.instance("Mute", "one", json!({})).await;
    world.pass_time(Duration::from_secs(10)).await;
    let events = instance.events().await;
    assert!(events.len() == 1 && events[0].contains("cannot write the instance's status"), "{events:?}");
}

#[tokio::test]
async fn an_empty_object_that_means_something_is_put_back() {
    let world = GraphWorld::running().await;
    world.grant(&["policy"], "poddisruptionbudgets").await;
    let budget = "\n  - {id: all, template: {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: all}, spec: {selector: {}}}}";
    world.define(&graph("{kind: Blanket}", &[budget.to_owned()])).await;
    world.in_state(&world.instance("Blanket", "one", json!({})).await, "ACTIVE").await;
    let child = world.object("policy/v1/PodDisruptionBudget", "all");
    child.edit(json!({"selector": {"matchLabels": {"only": "some"}}})).await;
    world.has(&child, "/spec/selector", json!({})).await;
}

#[tokio::test]
async fn kros_instances_are_taken_over_with_no_child_made_again() {
    GraphWorld::stopped().await.take_over_from_kro().await;
}
