//! Several Deployments from one release, each a real process with its own share, Lease and RBAC.

use std::collections::BTreeSet;

use engine::document::items;
use harness::chart::helm;
use harness::{Handle, Process, Site, World, reason, run};
use lab::KubeProxy;
use serde_json::{Value, json};

use crate::chart::{NAME, RELEASE, kubectl_get, of_kind, render, start_pod_of};
use crate::fixtures::*;

struct Shard {
    _process: Process,
    kube: KubeProxy,
}

impl Shard {
    /// The names of the objects of a resource that it has written to.
    fn wrote(&self, resource: &str) -> BTreeSet<String> {
        self.kube.writes().into_iter().filter(|call| call.resource == resource).map(|call| call.name).collect()
    }

    fn assert_never_forbidden(&self) {
        let forbidden: Vec<_> = self.kube.requests().into_iter().filter(|call| call.status == 403).collect();
        assert!(forbidden.is_empty(), "{forbidden:#?}");
    }
}

/// Installs the chart for the world's namespace with one shard, and starts the main Deployment and that shard.
async fn start_with(world: &World, shard: Value, cross_namespace: bool) -> [Shard; 2] {
    let values = json!({
        "crds": {"install": false}, "services": ["ec2"], "watchNamespaces": [world.namespace],
        "crossNamespace": cross_namespace, "shards": [shard],
    });
    let mut install = helm(&world.site.cluster, "install", RELEASE);
    run(install.args(["--namespace", &world.namespace, "--values=-"]), &values.to_string());
    let second = format!("{NAME}-{}", shard["name"].as_str().unwrap());
    let (main, second) = tokio::join!(start_pod_of(world, NAME), start_pod_of(world, &second));
    [main, second].map(|(_process, kube)| Shard { _process, kube })
}

async fn reaches(world: &World, object: &Handle, wanted: &str) -> Value {
    let check = async || object.find().await.filter(|found| reason(found) == wanted);
    world.meanwhile(&format!("{object} reach {wanted}"), check).await
}

/// The VPC waits for the subnet, and goes once that has.
async fn assert_deleted_in_order(world: &World, network: &Handle, subnet: &Handle) {
    network.delete().await;
    assert_says(&reaches(world, network, "WaitingForReferrers").await, &["Subnet", "/web"]);
    assert_eq!(calls_of(world, "DeleteVpc"), 0);
    subnet.delete().await;
    world.meanwhile("the VPC go", async || network.find().await.is_none().then_some(())).await;
    assert_eq!(world.snapshot().await, json!({}));
}

fn labelled(mut manifest: Value, shard: &str) -> Value {
    manifest["metadata"]["labels"] = json!({"moorline.dev/shard": shard});
    manifest
}

fn names<const N: usize>(names: [&str; N]) -> BTreeSet<String> {
    names.map(str::to_owned).into()
}

#[tokio::test]
async fn shards_split_by_label_serve_their_own_objects_and_refer_to_each_others() {
    let world = World::at(Site::shared()).await;
    let [main, blue] = start_with(&world, json!({"name": "blue"}), false).await;
    let subnet = world.create(&labelled(subnet("web", "shop"), "blue")).await;
    reaches(&world, &subnet, "WaitingForReference").await;
    let network = world.create(&labelled(vpc("shop"), "misspelt")).await;
    reaches(&world, &subnet, "Synced").await;
    assert_eq!([main.wrote("vpcs"), main.wrote("subnets")], [names(["shop"]), names([])]);
    assert_eq!([blue.wrote("vpcs"), blue.wrote("subnets")], [names([]), names(["web"])]);
    assert_eq!([main.wrote("leases"), blue.wrote("leases")], [names([NAME]), names(["shop-moorline-blue"])]);
    assert_eq!(items(&kubectl_get(&world, &["leases"]), "items[].spec.holderIdentity").len(), 2);

    // The two change places. Each shard carries on from the other's record.
    world.clear_calls();
    network.patch(labelled(json!({}), "blue")).await;
    subnet.patch(labelled(json!({"spec": {"mapPublicIPOnLaunch": true}}), "")).await;
    world.meanwhile("the edit be reported", async || (!main.wrote("subnets").is_empty()).then_some(())).await;
    world.meanwhile("the edit be made", async || (!world.aws_writes().is_empty()).then_some(())).await;
    assert_eq!(world.aws_writes(), ["ModifySubnetAttribute"]);

    assert_deleted_in_order(&world, &network, &subnet).await;
    assert_eq!(blue.wrote("vpcs"), names(["shop"]));
    [main, blue].iter().for_each(Shard::assert_never_forbidden);
}

#[tokio::test]
async fn shards_split_by_namespace_refer_to_each_others_objects_and_share_a_selector() {
    let world = World::at(Site::shared()).await;
    let other = format!("{}-data", world.namespace);
    world.create(&json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": other}})).await;
    let [main, data] = start_with(&world, json!({"name": "data", "namespaces": [other]}), true).await;
    let in_other = |mut manifest: Value| {
        manifest["metadata"]["namespace"] = json!(other);
        manifest
    };
    // It matches nothing, since other tests share the cluster.
    let spec = json!({"arn": "arn:aws:iam::111122223333:role/unused", "namespaceSelector": {"names": ["nowhere"]}});
    let selector = json!({
        "apiVersion": "services.k8s.aws/v1alpha1", "kind": "IAMRoleSelector", "metadata": {"name": other}, "spec": spec,
    });
    let selector = world.create(&selector).await;
    let valid = reaches(&world, &selector, "Valid").await;

    let across = json!({"vpcRef": {"from": {"namespace": world.namespace}}});
    let subnet = world.create(&in_other(with_spec(subnet("web", "shop"), across))).await;
    reaches(&world, &subnet, "WaitingForReference").await;
    let network = world.create(&vpc("shop")).await;
    reaches(&world, &subnet, "Synced").await;

    let fields = json!({"vpcID": network.status().await["vpcID"]}).to_string();
    let rival = annotated(annotated(vpc("rival"), ADOPTION_POLICY, "adopt"), ADOPTION_FIELDS, &fields);
    let rival = world.create(&in_other(rival)).await;
    assert_says(&reaches(&world, &rival, "OwnedByAnother").await, &["is managed by", "/shop"]);
    rival.delete().await;

    assert_deleted_in_order(&world, &network, &subnet).await;
    assert_eq!([main.wrote("vpcs"), main.wrote("subnets")], [names(["shop"]), names([])]);
    assert_eq!([data.wrote("vpcs"), data.wrote("subnets")], [names(["rival"]), names(["web"])]);
    assert_eq!(selector.get().await, valid, "its status was written again");
    selector.delete().await;
    [main, data].iter().for_each(Shard::assert_never_forbidden);
}

#[test]
fn each_shard_has_objects_of_its_own_and_the_main_selector_is_unchanged() {
    let on = json!({"enabled": true});
    let shards = json!([{"name": "blue", "replicas": 3}, {"name": "data", "namespaces": ["lake"]}]);
    let objects = render(&json!({
        "crds": {"install": false}, "watchNamespaces": ["shop"], "shards": shards,
        "monitoring": {"serviceMonitor": on, "alerts": on},
    }));
    let expected = [NAME, "shop-moorline-blue", "shop-moorline-data"];
    for kind in ["Deployment", "PodDisruptionBudget", "Service", "ServiceAccount", "ServiceMonitor", "PrometheusRule"] {
        let found: Vec<_> = of_kind(&objects, kind).iter().map(|object| &object["metadata"]["name"]).collect();
        assert_eq!(found, expected, "{kind}");
    }

    let deployments = of_kind(&objects, "Deployment");
    let released = json!({"app.kubernetes.io/name": "moorline", "app.kubernetes.io/instance": RELEASE});
    assert_eq!(deployments[0]["spec"]["selector"]["matchLabels"], released);
    assert_eq!(deployments.iter().map(|one| &one["spec"]["replicas"]).collect::<Vec<_>>(), [2, 3, 2]);
    for kind in ["Deployment", "PodDisruptionBudget", "Service", "ServiceMonitor"] {
        for object in of_kind(&objects, kind) {
            let selector = &object["spec"]["selector"];
            let wanted = selector.get("matchLabels").unwrap_or(selector).as_object().unwrap();
            let selects = |one: &&&Value| {
                wanted.iter().all(|(key, value)| one["spec"]["template"]["metadata"]["labels"][key] == *value)
            };
            let selected: Vec<_> = deployments.iter().filter(selects).map(|one| &one["metadata"]["name"]).collect();
            assert_eq!(selected, [&object["metadata"]["name"]], "{kind}");
        }
    }

    let is_for_objects = |binding: &&Value| binding["roleRef"]["name"].as_str().unwrap().ends_with(":objects");
    let bindings = of_kind(&objects, "RoleBinding").into_iter().filter(is_for_objects);
    let access: Value = bindings.map(|one| json!([one["subjects"][0]["name"], one["metadata"]["namespace"]])).collect();
    assert_eq!(access, json!([[expected[0], "shop"], [expected[1], "shop"], [expected[2], "lake"]]));
}

#[test]
fn shares_that_overlap_are_refused() {
    let long = format!("shards[0].name={}", "a".repeat(50));
    for (values, words) in [
        ("shards[0].name=a,shards[1].name=a", "two are named \"a\""),
        ("shards[0].name=a,shards[0].namespaces={x}", "list its own in watchNamespaces"),
        ("watchNamespaces={x},shards[0].name=a,shards[0].namespaces={x}", "\"x\" is in more than one share"),
        (&long, "longer than 63"),
    ] {
        let output = helm(&Site::shared().cluster, "template", RELEASE).args(["--set", values]).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && said.contains(words), "{values}: {said}");
    }
}
