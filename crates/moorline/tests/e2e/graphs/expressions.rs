//! Collections, external references, status, and what an instance's values can and cannot do.

use harness::{GraphWorld, condition, message};
use serde_json::{Value, json};

use super::*;

#[tokio::test]
async fn a_collection_is_a_cross_product_that_grows_and_shrinks() {
    let world = GraphWorld::with_flags(&["--rgd-max-collection-size=6"]).await;
    let more = r#"forEach: [{zone: "${schema.spec.zones}"}, {tier: "${lists.range(2)}"}], readyWhen: ["${each.data.zone != 'down'}"]"#;
    let resources = [
        config_map("cells", "${zone}-${string(tier)}", "{zone: '${zone}'}", more),
        config_map("index", "index", r#"{all: '${cells.map(c, c.metadata.name).join(" ")}'}"#, ""),
    ];
    world.define(&graph("{kind: Grid, spec: {zones: '[]string'}}", &resources)).await;
    let (instance, index) =
        (world.instance("Grid", "one", json!({"zones": ["b", "a"]})).await, world.config_map("index"));
    world.has(&index, "/data/all", "b-0 b-1 a-0 a-1").await;
    let labels = world.config_map("a-0").get().await["metadata"]["labels"].take();
    assert_eq!([&labels["kro.run/collection-index"], &labels["kro.run/collection-size"]], ["2", "4"]);

    let cases = [
        (json!(["a", "down"]), "IN_PROGRESS", "/down-0) is not ready"),
        (json!(["a", "a"]), "ERROR", "/a-0 twice"),
        (json!(["a", "b", "c", "d"]), "ERROR", "cells has 8 members, and --rgd-max-collection-size allows 6"),
        (json!(["../secrets/a"]), "ERROR", "is not the name of an object"),
        (json!([]), "ACTIVE", ""),
    ];
    for (zones, state, words) in cases {
        instance.edit(json!({"zones": zones})).await;
        world.says(&instance, state, words).await;
    }
    assert_eq!(index.get().await["data"]["all"], "");
    for name in ["a-0", "b-1", "down-0"] {
        assert!(world.config_map(name).find().await.is_none(), "{name}");
    }
}

#[tokio::test]
async fn external_references_are_watched_and_never_written() {
    let world = GraphWorld::running().await;
    let resources = [
        "\n  - {id: login, externalRef: {apiVersion: v1, kind: Secret, metadata: {name: login}}}".to_owned(),
        "\n  - {id: peers, externalRef: {apiVersion: v1, kind: ConfigMap, metadata: {selector: {matchLabels: {team: '${schema.spec.team}'}, matchExpressions: [{key: hidden, operator: DoesNotExist}]}}}}".to_owned(),
        config_map("out", "out", r#"{user: '${string(login.data.user)}', peers: '${peers.map(p, !has(p.metadata.deletionTimestamp), p.metadata.name).join(",")}'}"#, ""),
    ];
    world.define(&graph("{kind: Reader, spec: {team: string}}", &resources)).await;
    let (instance, out) = (world.instance("Reader", "one", json!({"team": "red"})).await, world.config_map("out"));
    world.says(&instance, "IN_PROGRESS", &format!("login waits for Secret {}/login to exist", world.namespace)).await;
    let shows = async |key: &str, value: &str| {
        world.meanwhile(value, async || out.find().await.filter(|out| out["data"][key] == value)).await;
    };
    let login = world.create(&json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "login"}, "stringData": {"user": "ada"}})).await;
    shows("user", "ada").await;
    login.patch(json!({"stringData": {"user": "bob"}})).await;
    shows("user", "bob").await;

    let second = plain_config_map(&world, "second", json!({"team": "red"}), json!({})).await;
    let first = plain_config_map(&world, "first", json!({"team": "red"}), json!({})).await;
    plain_config_map(&world, "hidden", json!({"team": "red", "hidden": "yes"}), json!({})).await;
    shows("peers", "first,second").await;
    second.patch(json!({"metadata": {"labels": {"team": "blue"}}})).await;
    shows("peers", "first").await;
    hold(&first).await;
    first.delete().await;
    shows("peers", "").await;

    for index in 0..17 {
        plain_config_map(
            &world,
            &format!("large-{index}"),
            json!({"team": "large"}),
            json!({"a": "x".repeat(1_000_000)}),
        )
        .await;
    }
    instance.edit(json!({"team": "large"})).await;
    world.says(&instance, "ERROR", "over 16 MiB together").await;

    instance.edit(json!({"team": "blue,team"})).await;
    world.says(&instance, "ERROR", "cannot be part of a label").await;
    world.remove(&[instance]).await;
    assert!(world.object_writes().iter().all(|call| !["login", "first", "second", "hidden"].contains(&&*call.name)));
}

#[tokio::test]
async fn a_definitions_own_conditions_replace_the_built_in_ones() {
    let world = GraphWorld::running().await;
    let schema = r#"
  kind: Probe
  spec: {health: string, second: string | default=Built}
  status:
    conditions:
      - "${runtime.newCondition({type: 'Up', status: schema.spec.health, reason: 'Said', message: ''})}"
      - "${runtime.newCondition({type: schema.spec.second, status: runtime.condition(schema, 'ResourcesReady').status})}""#;
    world.define(&graph(schema, &[config_map("it", "it", "{}", "")])).await;
    let instance = world.instance("Probe", "one", json!({"health": "False"})).await;
    let summary = |object: Value| {
        let conditions = object["status"]["conditions"].as_array().unwrap().iter();
        conditions
            .map(|one| format!("{}={}", one["type"], one["status"]).replace('"', ""))
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(summary(world.in_state(&instance, "ACTIVE").await), "Up=False Built=True");
    instance.edit(json!({"health": null})).await;
    assert_eq!(
        summary(world.in_state(&instance, "ACTIVE").await),
        "Up=False Built=True",
        "a pending one keeps its value"
    );
    instance.edit(json!({"health": "True", "second": "Up"})).await;
    let failed = world.says(&instance, "ERROR", "the condition Up is made twice").await;
    assert_eq!(condition(&failed, "Up")["status"], "True");
}

#[tokio::test]
async fn an_instances_values_are_data_and_one_that_passes_a_limit_fails_alone() {
    let world = GraphWorld::running().await;
    let work = "${string(lists.range(schema.spec.n).map(a, lists.range(schema.spec.n).filter(b, a == b)).size())}";
    let data = format!("{{alone: '${{schema.spec.text}}', within: 'a ${{schema.spec.text}}', work: '{work}'}}");
    let schema = "{kind: Datum, spec: {text: string | default=x, n: integer | default=1, any: object}}";
    world.define(&graph(schema, &[config_map("it", "${schema.metadata.name}", &data, "")])).await;
    let greedy = world.instance("Datum", "greedy", json!({"n": 20_000})).await;
    assert!(message(&world.says(&greedy, "ERROR", "it fails at template.data.work").await).contains("limit"));

    // Too deep for this test's own client to read back.
    let deep = format!("{}1{}", r#"{"a":"#.repeat(300), "}".repeat(300));
    let manifest = format!(
        r#"{{"apiVersion": "kro.run/v1alpha1", "kind": "Datum", "metadata": {{"name": "deep"}}, "spec": {{"any": {deep}}}}}"#
    );
    let kubectl = |args: &[&str], input: &str| {
        harness::run(world.site.cluster.kubectl().args(args).args(["--namespace", &world.namespace]), input)
    };
    kubectl(&["create", "--filename=-"], &manifest);
    let said = async || {
        kubectl(&["get", "datum", "deep", "--output=jsonpath={.status}"], "")
            .contains("nests more than 128 deep")
            .then_some(())
    };
    world.meanwhile("the deep instance be refused", said).await;

    let text = "${schema.metadata.uid} \" }";
    world.in_state(&world.instance("Datum", "plain", json!({"text": text})).await, "ACTIVE").await;
    assert_eq!(
        world.config_map("plain").get().await["data"],
        json!({"alone": text, "within": format!("a {text}"), "work": "1"})
    );
    kubectl(&["delete", "datum", "deep", "--wait=false"], "");
}

#[tokio::test]
async fn no_value_from_a_secret_reaches_a_status_or_an_event() {
    const PASSWORD: &str = "hunter2 with spaces";
    let world = GraphWorld::running().await;
    let resources = [
        "\n  - {id: login, externalRef: {apiVersion: v1, kind: Secret, metadata: {name: login}}}".to_owned(),
        "\n  - {id: refused, template: {apiVersion: v1, kind: ConfigMap, metadata: {name: a, labels: {p: '${string(login.data.password)}'}}}}".to_owned(),
        config_map("failed", "b", "{p: '${string(int(string(login.data.password)))}'}", ""),
        config_map("pending", "c", "{p: '${string(login.data[string(login.data.password)])}'}", ""),
    ];
    let misnamed = config_map("misnamed", "${string(login.data.password)}", "{}", "");
    world.define(&graph("{kind: Leak}", &resources)).await;
    world.define(&graph("{kind: NameLeak}", &[resources[0].clone(), misnamed])).await;
    world.create(&json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "login"}, "stringData": {"password": PASSWORD}})).await;
    let instance = world.instance("Leak", "one", json!({})).await;
    let failed = world.in_state(&instance, "ERROR").await;
    crate::fixtures::assert_says(
        &failed,
        &["failed fails at", "refused it at metadata.labels (HTTP 422)", "pending waits at"],
    );
    let outputs = format!("{failed} {:?}", instance.events().await);
    assert!(outputs.contains("NotReady: ") && !outputs.contains("hunter2"), "{outputs}");
    world
        .says(
            &world.instance("NameLeak", "one", json!({})).await,
            "ERROR",
            "a value that may come from a Secret is not",
        )
        .await;
}

#[tokio::test]
async fn a_status_that_does_not_fit_its_crd_is_reported() {
    let world = GraphWorld::running().await;
    let schema =
        |expression| format!("{{kind: Misfit, spec: {{any: object}}, status: {{value: '${{{expression}}}'}}}}");
    let definition = world.define(&format!("schema: {}", schema("schema.metadata.name"))).await;
    definition
        .edit(GraphWorld::definition(&format!("schema: {}", schema("schema.spec.any.value")))["spec"].take())
        .await;
    world.in_state(&definition, "Active").await;
    let instance = world.instance("Misfit", "one", json!({"any": {"value": 1}})).await;
    world.says(&instance, "ERROR", "The status fields do not fit the CRD").await;
    instance.edit(json!({"any": {"value": "text"}})).await;
    assert_eq!(world.in_state(&instance, "ACTIVE").await["status"]["value"], "text");
}

#[tokio::test]
async fn the_watch_of_a_namespace_that_is_not_served_ends_when_nothing_names_it() {
    let world = GraphWorld::running().await;
    let far = "\n  - {id: far, externalRef: {apiVersion: v1, kind: ConfigMap, metadata: {name: far, namespace: '${schema.spec.at}'}}}";
    world.define(&graph("{kind: Rover, spec: {at: string}}", &[far.to_owned()])).await;
    let instance = world.instance("Rover", "one", json!({"at": "first"})).await;
    for namespace in ["second", "first", "second"] {
        world.in_state(&instance, "IN_PROGRESS").await;
        world.pass_time(std::time::Duration::from_secs(700)).await;
        world.clear_calls();
        instance.edit(json!({"at": namespace})).await;
        world.says(&instance, "IN_PROGRESS", namespace).await;
        assert!(world.kube.requests().iter().any(|call| call.verb == "list" && call.namespace == namespace));
    }
}
