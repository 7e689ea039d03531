use super::dice;
use crate::{
    dice::{Dice, Sum, Total, Worked},
    text::misread::Misread,
};

#[derive(Debug, PartialEq)]
pub(super) struct Level;

pub(super) fn read(text: &str) -> Result<(Sum<Level>, &str), Misread> {
    Sum::read(text, |rest| {
        Ok(rest.starts_with("Level").then_some((Level, 5)))
    })
}

fn worked(text: &str, level: Total, rolled: &[Total]) -> Worked {
    let (sum, _) = read(text).unwrap();
    sum.work_out(|_| level, &mut rolled.iter().copied())
        .unwrap()
}

#[test]
fn arithmetic_rounds_down_and_stops_at_the_limit() {
    for (text, value) in [
        ("1 + Level x 2", 15),
        ("2xLevel", 14),
        ("- Level + 1", -6),
        ("2 - 12", -10),
        ("-Level / 2", -4),
        ("Level / 2 up", 4),
        ("-Level mod 3", 2),
        ("Level / 0", 0),
        ("Level mod 0", 7),
        ("max(1, Level - 9) + min(Level,100, 8)", 8),
        ("1000000000 * 1000000000 * Level - 1", 999_999_999),
    ] {
        assert_eq!(worked(text, 7, &[]), Worked::Value(value), "{text}");
    }
}

#[test]
fn each_dice_term_is_asked_when_it_is_reached() {
    let text = "(d4 + Level)d6 - d8";
    assert_eq!(worked(text, 1, &[]), Worked::Needs(dice("d4")));
    assert_eq!(worked(text, 1, &[2]), Worked::Needs(dice("3d6")));
    assert_eq!(worked(text, 1, &[2, 11]), Worked::Needs(dice("d8")));
    assert_eq!(worked(text, 1, &[2, 11, 5]), Worked::Value(6));
    assert_eq!(worked(text, -2, &[2, 5]), Worked::Value(-5));
}

#[test]
fn a_count_in_brackets_bounds_what_is_kept() {
    assert_eq!(
        worked("(Level)d6kh3", 2, &[]),
        Worked::Needs(dice("2d6kh2"))
    );
    assert_eq!(worked("(Level)d6dl1", 1, &[]), Worked::Value(0));
    let (sum, _) = read("(Level)d6").unwrap();
    assert!(sum.work_out(|_| 1_001, &mut [].into_iter()).is_err());
}

#[test]
fn a_comparison_is_left_for_the_test() {
    for (text, rest) in [
        ("2d6>=7", ">=7"),
        ("2d6!=7", "!=7"),
        ("d6!>5", ">5"),
        ("d6!!=7", "!=7"),
        ("1,200", ",200"),
        ("10d6cs>=4 > 2", " > 2"),
        ("d6 + 1 turns", " turns"),
        ("Level) or", ") or"),
    ] {
        assert_eq!(read(text).unwrap().1, rest);
    }
}

#[test]
fn an_unknown_name_is_pointed_at() {
    assert_eq!(read("2 + Levle)").unwrap_err().at.of("2 + Levle)"), "Levle");
}

#[test]
fn filling_in_the_names_gives_dice_that_can_be_saved() {
    for (text, shown) in [
        ("(Level)d6", "2d6"),
        ("Level - 12", "-10"),
        ("max(d6, min(Level, 3))", "max(d6, 2)"),
        ("d6 + Level / 2", "d6+1"),
        ("d6 / (Level - 2)", "d6/0"),
    ] {
        let dice = read(text).unwrap().0.to_dice(|_| 2).unwrap();
        assert_eq!(dice.to_string(), shown);
        assert_eq!(Dice::try_from(dice.notation()), Ok(dice));
    }
}
