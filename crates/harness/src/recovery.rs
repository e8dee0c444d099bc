//! An object finds its resource again, and a copy of it never does, however the object came by that resource.

use ack::Kind;
use engine::state::MARK_TAG;
use serde_json::{Value, json};

use crate::lifecycle::adopting;
use crate::{Example, Handle, World, condition, message, reason};

const RECORD: &str = "moorline.dev/record";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Created,
    Adopted,
    TakenOver,
}

struct Scene {
    world: World,
    example: Example,
    object: Handle,
    /// The manifest as Git holds it.
    in_git: Value,
    /// AWS, with the resource under Moorline.
    state: Value,
}

pub async fn run(kind: &'static Kind, origin: Origin) {
    let mut scene = Scene::set(kind, origin).await;

    scene.object.replace(&scene.in_git).await;
    scene.assert_found("kubectl replace").await;

    let backup = as_backup(scene.object.get().await);
    scene.lose_and_apply(&backup).await;
    scene.assert_found("a restore from backup").await;

    scene.lose_and_apply(&scene.in_git.clone()).await;
    if kind.resource_type().tags.is_none() && origin != Origin::Adopted {
        // With no tag to bear the mark, nothing tells this resource from someone else's of the same name.
        let stopped = scene.world.reaches(&scene.object, "AlreadyExists").await;
        assert!(message(&stopped).contains("adopt-or-create"));
        scene.object.annotate("services.k8s.aws/adoption-policy", "adopt-or-create").await;
    }
    scene.assert_found("applying again from Git").await;

    scene.copies_leave_it_alone(origin).await;
    scene.world.remove(std::slice::from_ref(&scene.object)).await;
    assert_ne!(scene.world.snapshot().await, scene.state, "the original should still be able to delete it");
}

/// Takeover, an edit, a hand-back to ACK, which changes things, and a second takeover.
pub async fn hand_back(kind: &'static Kind) {
    let mut scene = Scene::set(kind, Origin::TakenOver).await;
    let (edit, original) = (&scene.example.edits()[0], scene.object.get().await["spec"].take());
    scene.object.edit(edit.spec.clone()).await;
    let edited = scene.world.ready(&scene.object).await;
    scene.example.assert_holds(&scene.world, Some(edit)).await;
    assert_eq!(edited["metadata"]["finalizers"], json!([kind.finalizer()]), "ACK would never remove another finalizer");
    for reference in kind.references.iter().filter(|one| one.parent.is_empty() && !edited["spec"][one.name].is_null()) {
        assert!(edited["spec"][reference.fills].is_null(), "a reference beside its plain field blocks ACK");
    }

    // Under ACK the edit is undone, our tag is stripped as drift, and our record stays as it was.
    let stale = edited["metadata"]["annotations"][RECORD].clone();
    scene.object.edit(crate::sweep::undoing(&edit.spec, &original)).await;
    scene.world.ready(&scene.object).await;
    scene.leave_to_ack(stale).await;
    scene.take_over().await;
    assert_eq!(scene.world.snapshot().await, scene.state);
    scene.world.remove(std::slice::from_ref(&scene.object)).await;
    assert_ne!(scene.world.snapshot().await, scene.state);
}

impl Scene {
    async fn set(kind: &'static Kind, origin: Origin) -> Self {
        let (world, example) = Example::staged(kind).await;
        let object = world.create(&example.subject).await;
        let created = world.ready(&object).await;
        let (in_git, state) = (example.subject.clone(), world.snapshot().await);
        let mut scene = Self { world, example, object, in_git, state };
        match origin {
            Origin::Created => {}
            Origin::Adopted => {
                scene.release().await;
                scene.in_git = adopting(kind, &created, "adopt");
                scene.world.create(&scene.in_git).await;
                scene.world.ready(&scene.object).await;
            }
            Origin::TakenOver => {
                scene.leave_to_ack(Value::Null).await;
                scene.take_over().await;
            }
        }
        assert_eq!(scene.world.snapshot().await, scene.state);
        scene
    }

    /// Deletes the object, and leaves its resource with no mark.
    async fn release(&self) {
        self.object.annotate("services.k8s.aws/deletion-policy", "retain").await;
        self.world.remove(std::slice::from_ref(&self.object)).await;
    }

    /// Stops Moorline, and leaves the object and its resource as ACK's contract has them.
    async fn leave_to_ack(&mut self, record: Value) {
        let mut object = self.object.get().await;
        self.release().await;
        self.world.stop().await;
        let mut status = object["status"].take();
        // ACK rebuilds the conditions, and leaves a field that it does not know as it was.
        status["observedGeneration"] = json!(99);
        status["conditions"] =
            json!([{"type": "ACK.ResourceSynced", "status": "True", "message": "Resource synced successfully"}]);
        object["metadata"]["annotations"][RECORD] = record;
        self.world.create(&as_backup(object)).await;
        self.object.set_status(status).await;
    }

    async fn take_over(&mut self) {
        self.world.clear_calls();
        self.world.start().await;
        let object = self.world.ready(&self.object).await;
        assert!(object["metadata"]["annotations"][RECORD].is_string());
        let writes = self.world.aws.writes();
        let is_mark =
            |call: &lab::AwsCall| call.body.contains(MARK_TAG) || call.body.contains("services.k8s.aws%2Fowner");
        let expected = usize::from(self.example.kind.resource_type().tags.is_some());
        if writes.len() != expected || !writes.iter().all(is_mark) {
            self.world.fail("a takeover should write the mark and nothing else").await;
        }
    }

    /// The object vanishes while no controller runs, and comes back with a new UID and no status.
    async fn lose_and_apply(&mut self, manifest: &Value) {
        self.world.stop().await;
        self.object.obliterate().await;
        self.world.create(manifest).await;
        self.world.clear_calls();
        self.world.start().await;
    }

    async fn assert_found(&self, after: &str) {
        let finalizer = json!([self.example.kind.finalizer()]);
        let is_held = |object: &Value| reason(object) == "Synced" && object["metadata"]["finalizers"] == finalizer;
        let object = self
            .world
            .until(&format!("the resource found after {after}"), async || self.object.find().await.filter(is_held))
            .await;
        assert_eq!(condition(&object, "Owned")["status"], "True");
        assert_eq!(self.world.snapshot().await, self.state, "after {after}");
    }

    async fn copies_leave_it_alone(&mut self, origin: Origin) {
        let whole = as_backup(self.object.get().await);
        for mut copy in [whole.clone(), self.in_git.clone()] {
            copy["metadata"]["name"] = json!("copy");
            self.try_copy(&copy).await;
        }

        // A second cluster has the same names, another id, and no sight of the first one's objects.
        self.world.stop().await;
        self.object.obliterate().await;
        self.world.flags.push("--cluster-id=second".into());
        self.world.start().await;
        let refused = self.try_copy(&whole).await;
        assert!(message(&refused).contains(&format!("--cluster-id={}", World::CLUSTER_ID)), "{}", message(&refused));
        // A manifest that adopts says to take the resource, and only the record shows that it has done so before.
        if origin != Origin::Adopted {
            self.try_copy(&self.in_git).await;
        }
        self.world.flags.pop();
        self.world.stop().await;
        self.world.create(&whole).await;
        self.world.start().await;
        self.assert_found("the copies").await;
    }

    /// A copy may stop, or make a resource of its own. Returns it as it was before its deletion.
    async fn try_copy(&self, manifest: &Value) -> Value {
        let copy = self.world.create(manifest).await;
        let concluded = async || copy.find().await.filter(|object| !reason(object).is_empty());
        let object = self.world.until("the copy get a status", concluded).await;
        self.world.remove(&[copy]).await;
        assert_eq!(
            self.world.snapshot().await,
            self.state,
            "a copy that was {}: {}",
            reason(&object),
            message(&object)
        );
        object
    }
}

/// What a backup tool restores: everything but the status and what the API server assigns.
fn as_backup(mut object: Value) -> Value {
    let metadata = &mut object["metadata"];
    let mut annotations = metadata["annotations"].take();
    annotations.as_object_mut().unwrap().retain(|_, value| !value.is_null());
    *metadata = json!({"name": metadata["name"], "annotations": annotations, "finalizers": metadata["finalizers"]});
    object.as_object_mut().unwrap().remove("status");
    object
}
