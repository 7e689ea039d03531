use proptest::{collection, option, prelude::*};
use serde::Serialize;
use serde_json::{Value, json};

use crate::{session::format::patch::Patch, tests::seeded};

/// Few leaves and keys, so that two values have much in common.
pub(super) fn any_value() -> impl Strategy<Value = Value> {
    let leaves = vec![json!(null), json!(0), json!(1), json!(1.0), json!("a")];
    proptest::sample::select(leaves).prop_recursive(3, 24, 6, |inner| {
        let entries = collection::btree_map("[0~/]{0,2}", inner.clone(), 0..4);
        prop_oneof![
            collection::vec(inner, 0..8).prop_map(Value::from),
            entries.prop_map(Value::from_iter),
        ]
    })
}

/// The patch as it is saved, which must turn `old` into `new`.
fn saved_patch(old: &Value, new: &impl Serialize) -> String {
    let saved = serde_json::to_string(&Patch::between(old, new).unwrap()).unwrap();
    let (patch, mut value) = (serde_json::from_str::<Patch>(&saved).unwrap(), old.clone());
    assert_eq!(
        (patch.apply(&mut value), &value),
        (Some(()), &json!(new)),
        "{saved}"
    );
    saved
}

/// Between them, these have the shapes that a position has.
#[derive(Debug, Clone, Serialize)]
enum Shape {
    Unit,
    Wrapped(Box<Shape>),
    Pair(u8, f64),
    Part(Part),
}

#[derive(Debug, Clone, Serialize)]
struct Part {
    #[serde(skip_serializing_if = "Option::is_none")]
    skipped: Option<(i8, bool)>,
    null: Option<String>,
    list: Vec<Shape>,
}

fn any_shape() -> impl Strategy<Value = Shape> {
    let pair = (0..2_u8, 0..2_u8).prop_map(|(whole, float)| Shape::Pair(whole, float.into()));
    prop_oneof![Just(Shape::Unit), pair].prop_recursive(3, 24, 6, |inner| {
        let part = (
            option::of((0..2_i8, any::<bool>())),
            option::of("[ab]"),
            collection::vec(inner.clone(), 5..7),
        );
        prop_oneof![
            inner.prop_map(|shape| Shape::Wrapped(shape.into())),
            part.prop_map(|(skipped, null, list)| Shape::Part(Part {
                skipped,
                null,
                list
            })),
        ]
    })
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn a_typed_value_is_patched_like_its_json(old in any_shape(), new in any_shape(), other in any_value()) {
        saved_patch(&json!(old), &new);
        saved_patch(&other, &new);
        prop_assert_eq!(saved_patch(&json!(new), &new), "[]");
    }

    #[test]
    fn a_patch_turns_any_value_into_any_other(old in any_value(), new in any_value()) {
        saved_patch(&old, &new);
    }

    #[test]
    fn a_queue_that_moves_up_is_patched_at_its_ends(
        items in collection::vec(0..3, 200),
        dropped in 0..4_usize,
        added in 0..4_usize,
    ) {
        let saved = saved_patch(&json!(items[..190]), &json!(items[dropped..190 + added]));
        prop_assert!(saved.len() < 120, "{saved}");
    }
}

#[test]
fn a_patch_holds_only_what_changed() {
    let old = json!({"list": [1, 2, {"a/b": 3}, 4], "flag": true});
    for (new, patch) in [
        (old.clone(), json!([])),
        (
            json!({"list": [1, 2, {"a/b": null}, 4], "flag": true}),
            json!([{"set": ["/list/2/a~1b", null]}]),
        ),
        (
            json!({"list": [1, {"a/b": 3}, 4], "flag": true}),
            json!([{"splice": ["/list", 1, 1, []]}]),
        ),
        (
            json!({"list": [2, {"a/b": 3}, 4, 5], "flag": true}),
            json!([{"splice": ["/list", 0, 1, []]}, {"splice": ["/list", 3, 0, [5]]}]),
        ),
        (
            json!({"list": old["list"], "new": 1}),
            json!([{"remove": ["", "flag"]}, {"add": ["", "new", 1]}]),
        ),
    ] {
        assert_eq!(saved_patch(&old, &new), patch.to_string());
    }
}

#[test]
fn a_patch_for_another_value_does_not_apply() {
    for misfit in [
        json!({"set": ["/other", 1]}),
        json!({"set": ["/list/01", 1]}),
        json!({"set": ["/list/+1", 1]}),
        json!({"add": ["/list", "key", 1]}),
        json!({"remove": ["", "other"]}),
        json!({"splice": ["/list", 2, 1, []]}),
        json!({"splice": ["/list", 1, u64::MAX, []]}),
    ] {
        let patch: Patch = serde_json::from_value(json!([misfit])).unwrap();
        assert_eq!(patch.apply(&mut json!({"list": [1, 2]})), None, "{misfit}");
    }
}
