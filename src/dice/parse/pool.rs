//! One pool of dice, with all that is written after it: `4d6r1kh3`, `10d6 3+ save 5+`.

use super::number::read_number;
use crate::{
    dice::{
        limits,
        pool::{Comparison, Die, Explosion, Keep, Pool, Relation, Reroll, Stage},
        term::{End, Total},
    },
    text::{misread::Parsed, scanner::Scanner},
};

/// Where a pool stands, which settles what a comparison after it means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::dice) enum Setting {
    /// `10d6>=4` counts successes.
    OpeningRoll,
    /// `5+d20>=15` might mean either the die or the total, so the comparison is left unread.
    LaterInRoll,
    /// Comparisons belong to the test round the sum, and a word after a space may be a name.
    Sum,
}

pub(super) const COMPARES_TOTAL: &str =
    "For the chance of a total, leave the comparison out and use --odds.";

#[derive(Clone, Copy)]
enum Modifier {
    Reroll(fn(Comparison) -> Reroll),
    Explode(Explosion),
    Keep(fn(End, u32) -> Keep, End),
    Count,
}

/// Where one spelling starts another, the longer comes first.
const MODIFIERS: [(&str, Modifier); 11] = [
    ("ro", Modifier::Reroll(Reroll::Once)),
    ("rr", Modifier::Reroll(Reroll::Always)),
    ("r", Modifier::Reroll(Reroll::Once)),
    ("!!", Modifier::Explode(Explosion::Compounding)),
    ("!", Modifier::Explode(Explosion::NewDie)),
    ("kh", Modifier::Keep(Keep::Only, End::Highest)),
    ("kl", Modifier::Keep(Keep::Only, End::Lowest)),
    ("k", Modifier::Keep(Keep::Only, End::Highest)),
    ("dh", Modifier::Keep(Keep::AllBut, End::Highest)),
    ("dl", Modifier::Keep(Keep::AllBut, End::Lowest)),
    ("cs", Modifier::Count),
];

const RELATIONS: [(&str, Relation); 7] = [
    ("<=", Relation::AtMost),
    ("≤", Relation::AtMost),
    ("<", Relation::Under),
    (">=", Relation::AtLeast),
    ("≥", Relation::AtLeast),
    (">", Relation::Over),
    ("=", Relation::Exactly),
];

pub(super) fn starts_die(scanner: Scanner) -> bool {
    let Some(sides) = scanner.past("d").or(scanner.past("w")) else {
        return false;
    };
    let fudge = sides.past("f").is_some_and(|after| {
        !after.sees(char::is_alphabetic) || after.past("x").is_some() || starts_modifier(after)
    });
    sides.sees_digit() || sides.past("%").is_some() || fudge
}

/// `2d6` or `d6`.
pub(in crate::dice) fn starts_pool(mut scanner: Scanner) -> bool {
    scanner.take_digits();
    starts_die(scanner)
}

pub(in crate::dice) fn starts_comparison(scanner: Scanner) -> bool {
    RELATIONS
        .iter()
        .any(|(sign, _)| scanner.past(sign).is_some())
}

/// Whether a word here is spelled as a modifier: `kh3` is, and `khan` is not.
pub(super) fn starts_modifier(scanner: Scanner) -> bool {
    MODIFIERS
        .iter()
        .any(|(word, _)| scanner.past_word(word).is_some())
}

pub(super) fn starts_stage(mut scanner: Scanner) -> bool {
    !matches!(read_stage(&mut scanner), Ok(None))
}

/// `None`, with nothing read, if no dice come next.
pub(in crate::dice) fn read_pool(scanner: &mut Scanner, setting: Setting) -> Parsed<Option<Pool>> {
    read_pool_with(scanner, setting, read_stages)
}

/// Adds the stages that come next to a pool.
type ReadStages = fn(&mut Scanner, &mut Pool) -> Parsed<()>;

pub(super) fn read_pool_with(
    scanner: &mut Scanner,
    setting: Setting,
    read_stages: ReadStages,
) -> Parsed<Option<Pool>> {
    let start = scanner.at;
    let mut ahead = *scanner;
    let count = ahead.take_digits();
    if !starts_die(ahead) {
        return Ok(None);
    }
    *scanner = ahead;
    let die = read_die(scanner, start, count.is_empty())?;
    let count = match count.parse() {
        _ if count.is_empty() => 1,
        Ok(0) => return Err(scanner.fault_since(start, "Roll at least one die.")),
        Ok(count @ ..=limits::DICE) => count,
        _ => return Err(scanner.fault_since(start, too_many_dice())),
    };
    read_modifiers(scanner, start, Pool::of(count, die), setting, read_stages).map(Some)
}

/// The dice after a bracket that counts them. The pool is as large as any can be.
pub(in crate::dice) fn read_uncounted_pool(scanner: &mut Scanner) -> Parsed<Option<Pool>> {
    if !starts_die(*scanner) {
        return Ok(None);
    }
    let start = scanner.at;
    let pool = Pool::of(limits::DICE, read_die(scanner, start, false)?);
    read_modifiers(scanner, start, pool, Setting::Sum, read_stages).map(Some)
}

pub(super) fn too_many_dice() -> String {
    format!("A roll is limited to {} dice.", limits::DICE)
}

fn read_die(scanner: &mut Scanner, start: usize, has_no_count: bool) -> Parsed<Die> {
    let _ = scanner.take("d") || scanner.take("w");
    if scanner.take("%") {
        return Ok(Die::Sided(100));
    }
    if scanner.take("f") {
        return Ok(Die::Fudge);
    }
    match scanner.take_digits() {
        "00" => Ok(Die::Sided(100)),
        "66" if has_no_count => Ok(Die::Digits(2)),
        "666" if has_no_count => Ok(Die::Digits(3)),
        digits => match digits.parse() {
            Ok(sides @ 1..=limits::SIDES) => Ok(Die::Sided(sides)),
            _ => {
                let reason = format!("A die has 1 to {} sides.", limits::SIDES);
                Err(scanner.fault_since(start, reason))
            }
        },
    }
}

fn read_modifiers(
    scanner: &mut Scanner,
    start: usize,
    mut pool: Pool,
    setting: Setting,
    read_stages: ReadStages,
) -> Parsed<Pool> {
    while let Some((modifier, after)) = next_modifier(*scanner, setting) {
        let modifier_start = scanner.past_spaces().at;
        *scanner = after;
        if !apply(modifier, scanner, &mut pool, setting)? {
            let reason = "Dice take one each of a re-roll, a !, a keep or drop, and a count.";
            return Err(scanner.fault_since(modifier_start, reason));
        }
    }
    if scanner.past("d").is_some_and(Scanner::sees_digit) {
        return Err(scanner
            .fault_ahead("A second d is ambiguous. To drop dice write dl or dh, as in 4d6dl1."));
    }
    let compared = scanner.past_spaces();
    if setting == Setting::OpeningRoll && pool.stages.is_empty() && starts_comparison(compared) {
        *scanner = compared;
        let stage = Stage::Count(read_comparison(scanner)?);
        require_reachable(stage, &pool, *scanner, compared.at)?;
        pool.stages.push(stage);
    }
    read_stages(scanner, &mut pool)?;
    match objection(&pool) {
        Some(reason) => Err(scanner.fault_since(start, reason)),
        None => Ok(pool),
    }
}

fn next_modifier(scanner: Scanner, setting: Setting) -> Option<(Modifier, Scanner)> {
    let spaced = scanner.past_spaces();
    let start = match setting {
        Setting::Sum if scanner.past("!=").is_some() => return None,
        // `d6!!=7` tests an exploding die.
        Setting::Sum if scanner.past("!!=").is_some() => {
            return Some((Modifier::Explode(Explosion::NewDie), scanner.past("!")?));
        }
        Setting::OpeningRoll | Setting::LaterInRoll if starts_modifier(spaced) => spaced,
        _ => scanner,
    };
    MODIFIERS
        .iter()
        .find_map(|&(word, modifier)| Some((modifier, start.past(word)?)))
}

/// Reads what the modifier takes. False if the pool had one of its kind already.
fn apply(
    modifier: Modifier,
    scanner: &mut Scanner,
    pool: &mut Pool,
    setting: Setting,
) -> Parsed<bool> {
    Ok(match modifier {
        Modifier::Reroll(reroll) => pool
            .reroll
            .replace(reroll(read_comparison(scanner)?))
            .is_none(),
        Modifier::Explode(explosion) => {
            let compared = setting != Setting::Sum && starts_comparison(scanner.past_spaces());
            if compared || scanner.sees_digit() {
                return Err(scanner.fault_ahead(
                    "This is ambiguous: some tools explode on those faces, and some count them. \
                     Here only the top face explodes; to count, write cs, as in 5d6!cs>4.",
                ));
            }
            pool.explosion.replace(explosion).is_none()
        }
        Modifier::Keep(keep, end) => {
            let count = read_number(scanner)?.unwrap_or(1);
            pool.keep.replace(keep(end, count as u32)).is_none()
        }
        Modifier::Count => {
            pool.stages.push(Stage::Count(read_comparison(scanner)?));
            pool.stages.len() == 1
        }
    })
}

/// `>=4`, or a bare face.
fn read_comparison(scanner: &mut Scanner) -> Parsed<Comparison> {
    let mut relation = Relation::Exactly;
    let spaced = scanner.past_spaces();
    for (sign, meant) in RELATIONS {
        if let Some(after) = spaced.past(sign) {
            (*scanner, relation) = (after.past_spaces(), meant);
            break;
        }
    }
    let sign = if scanner.take_minus() { -1 } else { 1 };
    match read_number(scanner)? {
        Some(number) => Ok(Comparison {
            relation,
            number: sign * number,
        }),
        None => Err(scanner.fault_ahead("A face is missing, as in 4d6r1 or 10d6cs>=4.")),
    }
}

pub(super) fn read_stages(scanner: &mut Scanner, pool: &mut Pool) -> Parsed<()> {
    loop {
        let start = scanner.past_spaces().at;
        let Some(stage) = read_stage(scanner)? else {
            return Ok(());
        };
        // A save of 7+ is how an army list says that there is none.
        if !matches!(stage, Stage::Save(_)) {
            require_reachable(stage, pool, *scanner, start)?;
        }
        if pool.stages.len() == limits::STAGES {
            let reason = format!("A chain is limited to {} stages.", limits::STAGES);
            return Err(scanner.fault_since(start, reason));
        }
        pool.stages.push(stage);
    }
}

/// `4+` or `save 4+`.
fn read_stage(scanner: &mut Scanner) -> Parsed<Option<Stage>> {
    let mut ahead = scanner.past_spaces();
    let stage: fn(Total) -> Stage = if ahead.take_word("save") {
        Stage::Save
    } else {
        Stage::Hit
    };
    ahead = ahead.past_spaces();
    match read_number(&mut ahead)? {
        Some(least) if ahead.take("+") => {
            *scanner = ahead;
            Ok(Some(stage(least)))
        }
        _ => Ok(None),
    }
}

fn require_reachable(stage: Stage, pool: &Pool, scanner: Scanner, start: usize) -> Parsed<()> {
    let has_no_top = pool.compounds() && pool.stages.is_empty();
    if has_no_top || pool.die.span().any(|face| stage.passes(face)) {
        return Ok(());
    }
    let reason = format!("This counts dice, and no face can meet it. {COMPARES_TOTAL}");
    Err(scanner.fault_since(start, reason))
}

/// Why a pool that is well spelled cannot be rolled.
fn objection(pool: &Pool) -> Option<&'static str> {
    if matches!(pool.die, Die::Digits(_)) && *pool != Pool::of(1, pool.die) {
        return Some("Dice read as digits cannot be re-rolled, exploded, kept or counted.");
    }
    if let Some(Reroll::Once(unwanted) | Reroll::Always(unwanted)) = pool.reroll
        && !pool.die.span().any(|face| unwanted.holds(face))
    {
        return Some("The die has no such face to re-roll.");
    }
    match pool.standing_faces()[..] {
        [] => return Some("Every face is re-rolled, so the roll would never end."),
        [only] if pool.explodes_on(only) => {
            return Some("Every die explodes, so the roll would never end.");
        }
        _ => {}
    }
    match pool.keep? {
        Keep::Only(_, 0) => Some("Keep at least one die."),
        Keep::Only(_, kept) if kept > pool.count => Some("This keeps more dice than it rolls."),
        Keep::AllBut(_, dropped) if dropped >= pool.count => Some("This drops every die."),
        _ => None,
    }
}
