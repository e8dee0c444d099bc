//! Crashes, lost replies and late watches.

use harness::{GraphWorld, Replica};
use lab::{KubeCall, KubeEffect, KubeFault, KubeProxy};
use serde_json::json;

use super::*;

fn chain(kind: &str) -> String {
    let secret = "\n  - {id: key, includeWhen: ['${true}'], template: {apiVersion: v1, kind: Secret, metadata: {name: '${base.metadata.name}'}}}";
    graph(&format!("{{kind: {kind}}}"), &[config_map("base", "${schema.metadata.name}", "{}", ""), secret.to_owned()])
}

/// A second controller on a proxy of its own. It has caught up, and the world no longer waits for it.
async fn rival(world: &mut GraphWorld) -> (KubeProxy, Replica) {
    let proxy = world.site.proxy().await;
    let replica = world.replica_through(&proxy).await;
    world.replicas.push(replica);
    world.settle().await;
    (proxy, world.replicas.pop().unwrap())
}

#[tokio::test]
async fn an_instance_deleted_after_a_crash_at_any_write_leaves_no_child() {
    let mut world = GraphWorld::running().await;
    world.define(&chain("Crash")).await;
    world.clear_calls();
    let clean = world.instance("Crash", "clean", json!({})).await;
    world.in_state(&clean, "ACTIVE").await;
    let writes = world.object_writes().len();
    assert_eq!(writes, 6);
    for before in 0..writes {
        let name = format!("at-{before}");
        let is_work = |call: &KubeCall| call.is_write() && !call.is_bookkeeping();
        let fault = world.kube.inject(KubeFault::new(KubeEffect::HoldAfter).when(is_work).nth(before + 1));
        world.clear_calls();
        let instance = world.instance("Crash", &name, json!({})).await;
        let has_landed = async || world.object_writes().get(before).filter(|call| call.status != 0).map(drop);
        world.meanwhile("the write land", has_landed).await;
        world.crash().await;
        fault.remove();
        instance.delete().await;
        world.start().await;
        world.gone(&instance).await;
        assert!(world.config_map(&name).find().await.is_none(), "{name}");
        assert!(world.object("v1/Secret", &name).find().await.is_none(), "{name}");
    }
}

#[tokio::test]
async fn children_that_no_watch_has_shown_are_neither_stolen_nor_left_behind() {
    let world = GraphWorld::running().await;
    world
        .define(&graph("{kind: Blind, spec: {name: string}}", &[config_map("it", "${schema.spec.name}", "{}", "")]))
        .await;
    world.in_state(&world.instance("Blind", "warm", json!({"name": "warm"})).await, "ACTIVE").await;
    let _paused = world.kube.inject(KubeFault::new(KubeEffect::PauseWatches).resource("configmaps"));
    let _lost = world.kube.inject(KubeFault::new(KubeEffect::DropReply).resource("configmaps").verb("patch").times(1));
    let first = world.instance("Blind", "first", json!({"name": "unseen"})).await;
    world.in_state(&first, "ACTIVE").await;
    let second = world.instance("Blind", "second", json!({"name": "unseen"})).await;
    world.says(&second, "ERROR", "that of Blind first").await;
    world.remove(&[second]).await;
    world.remove(&[first]).await;
    assert!(world.config_map("unseen").find().await.is_none());
}

#[tokio::test]
async fn a_child_is_not_made_again_by_a_replica_that_has_not_seen_its_instance_go() {
    let mut world = GraphWorld::running().await;
    world.define(&chain("Rival")).await;
    let instance = world.instance("Rival", "one", json!({})).await;
    world.in_state(&instance, "ACTIVE").await;
    let (behind, _rival) = rival(&mut world).await;

    let _paused = behind.inject(KubeFault::new(KubeEffect::PauseWatches).resource("rivals"));
    behind.clear();
    world.remove(&[instance]).await;
    let has_asked =
        async || behind.requests().iter().any(|call| call.verb == "get" && call.resource == "rivals").then_some(());
    world.meanwhile("the rival ask about the instance", has_asked).await;
    assert_eq!(behind.writes(), []);
    assert!(world.config_map("one").find().await.is_none());
}

#[tokio::test]
async fn a_replica_that_has_not_seen_a_definition_change_prunes_nothing() {
    let mut world = GraphWorld::running().await;
    let resources = [config_map("old", "old", "{}", ""), config_map("new", "new", "{}", "")];
    let definition = world.define(&graph("{kind: Growing}", &resources[..1])).await;
    world.in_state(&world.instance("Growing", "one", json!({})).await, "ACTIVE").await;
    let (behind, _rival) = rival(&mut world).await;

    let _paused = behind.inject(KubeFault::new(KubeEffect::PauseWatches).resource("resourcegraphdefinitions"));
    behind.clear();
    definition.edit(GraphWorld::definition(&graph("{kind: Growing}", &resources))["spec"].take()).await;
    // Before it prunes, it asks about the instance and then about the definition.
    let has_asked = async || {
        let asked = behind.requests().into_iter().filter(|call| call.verb == "get" && call.status != 0);
        asked.skip_while(|call| call.resource != "growings").find(|call| call.resource == "resourcegraphdefinitions")
    };
    world.meanwhile("the rival ask", has_asked).await;
    world.in_state(&definition, "Active").await;
    assert_eq!(behind.writes(), []);
    assert!(world.config_map("new").find().await.is_some());
}

#[tokio::test]
async fn a_kind_that_is_not_found_for_a_while_leaks_no_child() {
    let world = GraphWorld::running().await;
    world.define("schema: {kind: Part, group: test.dev}").await;
    let part = "\n  - {id: part, template: {apiVersion: test.dev/v1alpha1, kind: Part, metadata: {name: part}}}";
    world.define(&graph("{kind: Whole}", &[part.to_owned()])).await;
    let instance = world.instance("Whole", "one", json!({})).await;
    world.in_state(&instance, "ACTIVE").await;

    // As from an API server that is starting. A path with only a group reads as having none.
    let is_custom = |call: &KubeCall| call.group == "test.dev" || (call.group.is_empty() && call.resource.is_empty());
    let starting = world.kube.inject(KubeFault::new(KubeEffect::NotFound).when(is_custom));
    instance.delete().await;
    world.says(&instance, "DELETING", "parts.test.dev is not being served").await;
    starting.remove();
    world.gone(&instance).await;
    assert!(world.object("test.dev/v1alpha1/Part", "part").find().await.is_none());
}
