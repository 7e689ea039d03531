use proptest::{prelude::*, sample::select};

use super::sums;
use crate::{
    dice::{Dice, Labelled, Roller},
    tests::{
        mutations::{edits, mutated_text},
        seeded,
    },
};

const POOL: &str = "[2-5]?d([2346]|F)(r[or]?[<>]?[123])?!{0,2}([kd][hl][12]?)?\
                    (cs[<>]?=[1-4])?( (save )?[1-3]\\+){0,2}";

const WORDED: &str = "[1-4]?d6( (fire|é|adv|exploding|drop lowest|to hit|ward|3\\+|#|d6|\
                      (vs|\\+|x|/) 2?d6|- 1,000)){1,4}";

fn expression() -> impl Strategy<Value = String> {
    let term = prop_oneof![4 => POOL, 2 => "-?[0-9]", 1 => "1?d66"];
    term.prop_recursive(2, 4, 2, |inner| {
        let shapes = [
            "A +B",
            "A -B",
            "(A) xB",
            "-(A -B)",
            "A /(B) up",
            "(A)/B",
            "A mod B",
            "max(A, B)",
            "min(A,B)",
        ];
        (select(shapes.to_vec()), inner.clone(), inner)
            .prop_map(|(shape, a, b)| shape.replace('A', &a).replace('B', &b))
    })
}

fn assert_sound(dice: &Dice) {
    assert_eq!(Dice::try_from(dice.notation()).as_ref(), Ok(dice));
    let total = dice.roll(&mut Roller::new(1, 0)).total;
    let possible = dice.lowest()..=dice.highest();
    assert!(possible.contains(&total), "{dice}");
    if let Ok(odds) = dice.distribution() {
        assert!(
            (odds.chances().map(|(_, p)| p).sum::<f64>() - 1.0).abs() < 1e-9,
            "{dice}"
        );
        assert!(
            odds.chances()
                .all(|(own, p)| p > 0.0 && possible.contains(&own)),
            "{dice}"
        );
        assert!(odds.contains(total), "{dice}");
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn dice_roll_what_their_odds_allow(typed in expression()) {
        if let Ok(dice) = typed.parse::<Dice>() {
            assert_sound(&dice);
            let total = dice.roll(&mut Roller::new(2, 0)).total;
            prop_assert_eq!(dice.read(&total.to_string()).unwrap().unwrap().total, total);
        }
    }

    #[test]
    fn the_bounds_of_a_pool_are_totals_that_it_gives(typed in POOL) {
        if let Ok(dice) = typed.replace('!', "").parse::<Dice>() {
            let odds = dice.distribution().unwrap();
            prop_assert!(odds.contains(dice.lowest()) && odds.contains(dice.highest()));
            prop_assert_eq!(dice.to_string().parse(), Ok(dice));
        }
    }

    #[test]
    fn a_mangled_roll_is_refused_or_sound(typed in expression(), edits in edits()) {
        if let Ok(roll) = mutated_text(&format!("{typed} morale"), &edits).parse::<Labelled>() {
            assert_sound(&roll.dice);
            prop_assert_eq!(roll.to_string().parse(), Ok(roll));
        }
    }

    #[test]
    fn a_roll_in_words_is_refused_or_sound(typed in WORDED, edits in edits()) {
        for text in [mutated_text(&typed, &edits), typed] {
            if let Ok(roll) = text.parse::<Labelled>() {
                assert_sound(&roll.dice);
                let remark = roll.reading().unwrap_or_default();
                let holds_dice = roll.label.as_ref().is_some_and(|label| label.contains(" d6"));
                prop_assert!(!holds_dice || remark.contains("not applied"), "{}", text);
                prop_assert_eq!(roll.to_string().parse(), Ok(roll));
            }
        }
    }

    #[test]
    fn a_mangled_sum_is_refused_or_sound(typed in expression(), edits in edits()) {
        let text = mutated_text(&format!("(Level)d6kh2 − Level × {typed}"), &edits);
        match sums::read(&text) {
            Ok((sum, _)) => sum.to_dice(|_| 3).iter().for_each(assert_sound),
            Err(misread) => prop_assert!(text.get(misread.at.within(&text)).is_some()),
        }
    }
}
