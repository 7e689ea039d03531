use proptest::{collection, prelude::*, sample::Index};
use serde_json::{Value, json};

use super::{begun, patch::any_value, positions, read, step, text};
use crate::{
    play::{Entry, EntryKind, When},
    session::format::Journal,
    tests::seeded,
};

fn apology() -> Entry {
    Entry::new(When::Setup, EntryKind::Event, "Sorry.")
}

/// Each step adds to a list that holds the last `most` numbers. Every tenth is a note.
fn counted(steps: usize, most: usize) -> Journal {
    let mut journal = begun(json!([]));
    for number in 1..=steps {
        let mut step = step(number);
        step.counts.rolls = number as u64;
        step.counts.last_note = Some(number / 10 * 10).filter(|&note| note > 0);
        let list: Value = (number.saturating_sub(most)..number).collect();
        journal.push(step, &list).unwrap();
    }
    journal
}

fn damage(lines: &[&str]) -> String {
    let (_, findings) = read(lines.join("\n"));
    findings.damage.map(|it| it.to_string()).unwrap_or_default()
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn every_position_comes_back_after_any_steps_and_undos(
        moves in collection::vec((any_value(), any::<Option<Index>>()), 0..40),
    ) {
        let mut journal = begun(json!({}));
        let (mut expected, mut cursor) = (vec![json!({})], 0);
        for (game, jump) in moves {
            let position = json!({"game": game});
            journal.push(step("step"), &position).unwrap();
            cursor += 1;
            expected.splice(cursor.., [position]);
            if let Some(jump) = jump {
                cursor = cursor.saturating_sub(jump.index(3));
                journal.move_to(cursor).unwrap();
            }
        }
        let reopened = read(text(&journal)).0;
        let edited = read(text(&journal).replace("{\"n\"", "{ \"n\"")).0;
        let copy = journal.copy(usize::MAX, apology()).unwrap().0;
        let copy_reopened = read(text(&copy)).0;
        for mut each in [journal, reopened, edited, copy, copy_reopened] {
            prop_assert_eq!((each.cursor(), &positions(&mut each)), (cursor, &expected));
        }
    }
}

#[test]
fn any_missing_doubled_or_swapped_line_is_named() {
    let mut journal = counted(3, 3);
    for cursor in [2, 1, 2] {
        journal.move_to(cursor).unwrap();
    }
    journal.push(step("again"), &json!([7])).unwrap();
    journal.move_to(2).unwrap();
    let lines: Vec<_> = text(&journal).lines().collect();
    assert_eq!(damage(&lines), "");
    for index in 1..lines.len() {
        let (this, next) = (index + 1, index + 2);
        let mut doubled = lines.clone();
        doubled.insert(index, lines[index]);
        let repeats = format!("line {next} is damaged (it repeats an earlier line)");
        assert_eq!(damage(&doubled), repeats);
        for other in index + 1..lines.len() {
            let missing = [&lines[..index], &lines[other..]].concat();
            assert!(damage(&missing).starts_with(&format!("line {this} is damaged")));
            assert!(damage(&missing).ends_with("missing before it)"));
            let mut swapped = lines.clone();
            swapped.swap(index, other);
            let cause = format!("it is out of order: line {} belongs before it", other + 1);
            assert_eq!(
                damage(&swapped),
                format!("line {this} is damaged ({cause})")
            );
        }
    }
}

#[test]
fn ten_times_the_steps_is_at_most_twelve_times_the_file() {
    for most in [1, 20, usize::MAX] {
        let [short, long] = [60, 600].map(|steps| text(&counted(steps, most)).len());
        assert!(long <= 12 * short, "{most}: {short} and {long} bytes");
    }
}

#[test]
fn a_position_is_found_without_the_lines_before_the_last_whole_one() {
    let mut journal = read(text(&counted(600, 50))).0;
    let spoilt = journal.steps[0].line.range.start..journal.steps[580].line.range.end;
    journal.bytes[spoilt].fill(b'?');
    assert_eq!(journal.position(600).unwrap(), &Value::from_iter(550..600));
    assert!(journal.position(580).is_err());
}

#[test]
fn a_copy_of_a_full_file_keeps_the_latest_steps_and_has_room() {
    let limit = text(&counted(200, 50)).len();
    for cursor in [200, 150] {
        let mut full = counted(200, 50);
        full.move_to(cursor).unwrap();
        let (copy, is_abridged) = full.copy(limit, apology()).unwrap();
        assert!(is_abridged && text(&copy).len() < limit * 6 / 10);

        let (mut copy, findings) = read(text(&copy));
        let kept = copy.cursor();
        assert!(findings.damage.is_none() && kept > 50 && kept == copy.last_step());
        assert_eq!(copy.step(1).unwrap().log, [apology()]);
        let latest = &positions(&mut full)[cursor + 1 - kept..=cursor];
        assert_eq!(&positions(&mut copy)[1..], latest);
        let counts = copy.step(kept).unwrap().counts;
        assert_eq!(
            (counts.rolls, counts.last_note),
            (cursor as u64, Some(kept))
        );
    }
}

#[test]
fn a_copy_with_room_to_spare_is_whole() {
    let mut journal = counted(200, 50);
    let (copy, is_abridged) = journal
        .copy(text(&journal).len() * 11 / 10, apology())
        .unwrap();
    assert_eq!((text(&copy), is_abridged), (text(&journal), false));
}
