//! A data folder's tables: finding them, and rolling through their links.

use std::fs;

use tempfile::TempDir;

use super::{Catalogue, FOLDER};
use crate::{
    refusal::Result,
    tables::{TableRoll, roll_table_faults},
};

fn folder(files: &[(&str, &str)]) -> TempDir {
    let data = TempDir::new().unwrap();
    for (name, text) in files {
        let path = data.path().join(FOLDER).join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    data
}

fn begin(data: &TempDir, name: &str, modifier: i64) -> Result<TableRoll> {
    let catalogue = Catalogue::open(Some(data.path()));
    TableRoll::begin(&catalogue, catalogue.find(name)?, modifier)
}

fn take(data: &TempDir, roll: &mut TableRoll, rolled: i64) -> Result<String> {
    let catalogue = Catalogue::open(Some(data.path()));
    Ok(roll
        .take(rolled, || &catalogue, |dice| dice.highest())?
        .to_string())
}

#[test]
fn the_built_in_tables_are_sound_and_a_file_of_the_same_name_replaces_them() {
    let data = folder(&[("odnd.md", "# Surprise\n1-8 Never")]);
    assert!(roll_table_faults(folder(&[]).path()).is_empty());
    let built_in = Catalogue::open(None);
    for name in ["survival", "2e", "1e", "reaction", "surprise", "initiative"] {
        assert_eq!(&*built_in.origin(built_in.find(name).unwrap()), "built in");
    }
    assert_eq!(
        take(&data, &mut begin(&data, "surprise", 0).unwrap(), 8).unwrap(),
        "Surprise 8: Never"
    );
}

#[test]
fn a_name_is_found_by_any_unique_part_and_then_by_its_file() {
    let data = folder(&[
        ("fen.md", "# Weather\n1-6 Fog\n# Sea weather\n1-6 Gale"),
        ("hills/moor.md", "# Weather\n1-6 Sleet"),
        (".trash/old.md", "# Sea weather\n1-6 Calm"),
    ]);
    let catalogue = Catalogue::open(Some(data.path()));
    let found = |typed| match catalogue.find(typed) {
        Ok(table_id) => catalogue.full_name(table_id),
        Err(refusal) => refusal.to_string(),
    };
    assert_eq!(found("SEA"), "Sea weather (fen.md)");
    assert_eq!(found("moor weather"), "Weather (hills/moor.md)");
    assert_eq!(found("Weather (fen.md)"), "Weather (fen.md)");
    assert_eq!(
        found("weather"),
        "\"weather\" could be Weather (fen.md) or Weather (hills/moor.md)."
    );
    assert!(found("Sea waether").contains("Did you mean Sea weather?"));
}

#[test]
fn only_the_files_that_are_wanted_are_parsed() {
    let data = folder(&[("a.md", "# Ash\n1-6 a"), ("b.md", "# Birch\n1-6 b")]);
    let parsed =
        |catalogue: &Catalogue| [0, 1].map(|at| catalogue.files[at].contents.get().is_some());
    let catalogue = Catalogue::open(Some(data.path()));
    assert!(catalogue.matching("").next().is_some());
    assert_eq!(parsed(&catalogue), [true, false]);
    let catalogue = Catalogue::open(Some(data.path()));
    assert!(catalogue.find("birch").is_ok());
    assert_eq!(parsed(&catalogue), [false, true]);
}

#[test]
fn a_bad_file_is_named_and_hides_no_other() {
    let data = folder(&[
        ("a.json", "{\"results\": ["),
        ("b.md", "# Birch\n| d6 | Leaf |\n|---|---|\n| 1-5 | b |"),
        ("notes.md", "Nothing to roll."),
    ]);
    #[cfg(unix)]
    std::os::unix::fs::symlink(".", data.path().join(FOLDER).join("again")).unwrap();
    assert!(begin(&data, "birch", 0).is_ok());
    let faults = roll_table_faults(data.path());
    assert!(faults[0].contains("a.json"), "{faults:?}");
    assert_eq!(
        faults[1..],
        ["b.md, line 4 (Birch): a gap: no row covers 6"]
    );
}

#[test]
fn a_saved_roll_holds_the_tables_that_it_has_reached_and_no_others() {
    let data = folder(&[
        (
            "a.md",
            "# Camp\n1-3 [[Ruins]]\n4-6 2d4 [[Foes]] with [[Coins]]\n# Ruins\n1-6 Well",
        ),
        ("foes.csv", "d4,Foe\n1-3,Orcs\n4,Ogres"),
        ("hoard.md", "# Coins\n1-3 Tin\n4 `dice: [[a#^gem]]`"),
    ]);
    let mut roll = begin(&data, "camp", 3).unwrap();
    let first = take(&data, &mut roll, 5).unwrap();
    assert_eq!(first, "Camp 8: 2d4 (8) Foes with Coins");
    let saved = roll.save(serde_json::to_string).unwrap();
    let saved = serde_json::to_string(&saved).unwrap();
    assert!(saved.contains("Ogres") && !saved.contains("Well"));

    let nowhere = folder(&[]);
    let table = |kept: String| Ok(serde_json::from_str(&kept).unwrap());
    let mut roll = TableRoll::restore(serde_json::from_str(&saved).unwrap(), table).unwrap();
    assert_eq!(
        [1, 4].map(|rolled| take(&nowhere, &mut roll, rolled).unwrap()),
        ["foes 1: Orcs", "Coins 4: [a] (not rolled: no such table)"]
    );
    assert!(roll.next().is_none());
}

#[test]
fn links_that_never_end_are_refused_with_their_place() {
    let data = folder(&[(
        "a.md",
        "# Ping\n1-6 [[Pong]]\n# Pong\n1-6 [[Ping]]\n# Again\n1-5 Stop\n6 [[Again]]",
    )]);
    assert_eq!(
        begin(&data, "ping", 0).unwrap_err().to_string(),
        "a.md, line 2 (Ping): its links loop, so a roll would never end."
    );
    let mut roll = begin(&data, "again", 0).unwrap();
    for _ in 0..50 {
        take(&data, &mut roll, 6).unwrap();
    }
    let before = roll.clone();
    assert!(
        take(&data, &mut roll, 6)
            .unwrap_err()
            .to_string()
            .contains("more than 50 deep")
    );
    assert_eq!(roll, before);
    assert_eq!(take(&data, &mut roll, 1).unwrap(), "Again 1: Stop");
}
