//! Warbands on the screen, and how many keys each job takes.

use serde_json::json;

use super::Driver;

/// Turn 1 of the Vampire Field, with two full warbands and so many ghouls.
fn battle(ghouls: usize) -> Driver {
    let mut game = Driver::after("e⏎9⏎3⏎2⏎3⏎⏎");
    game.keys(":set Orrin soldiers Templar Hugo, Archer Fen, 4 Thug, 2 Thief⏎")
        .keys(":set Mab soldiers Knight Kay, 5 Thug, 2 Thief⏎")
        .keys(&format!(":creature Ghoul {ghouls}⏎"));
    game
}

/// Presses the keys, of which there may be no more than `most`.
#[track_caller]
fn within<'a>(most: usize, game: &'a mut Driver, keys: &str) -> &'a mut Driver {
    let count = keys.replace('^', "").chars().count();
    assert!(count <= most, "that is {count} keys");
    game.keys(keys)
}

#[test]
fn a_fight_or_shot_between_any_two_of_thirty_figures_is_eight_keys() {
    let mut game = battle(10);
    for (keys, line) in [
        ("d18⏎30⏎ ", "Mab's Thug 5 fights Ghoul 10."),
        ("s22⏎10⏎ ", "Ghoul 2 shoots at Orrin's Thief 2."),
        ("d1⏎2⏎ ", "Orrin fights Tam."),
    ] {
        within(8, &mut game, keys).shows("The players take turn 1");
        game.keys("l").shows(line).keys("⎋");
    }
}

#[test]
fn the_odds_and_the_bonuses_come_before_the_dice() {
    battle(1)
        .keys("dhugo⏎ghoul⏎")
        .shows("Hugo wins 57.3%")
        .keys("+2 0⏎")
        .shows("Hugo (+6) against Ghoul (+2)")
        .shows("Knocked out: Hugo")
        .keys("9 4⏎")
        .shows("Ghoul takes 7 damage");
}

#[test]
fn eight_soldiers_are_thirty_keys() {
    let mut game = Driver::after("e⏎9⏎3⏎2⏎3⏎⏎e⏎");
    within(30, &mut game, "⇥⇥⇥⇥⇥⇥t⏎t⏎thi⏎ar⏎ar⏎kn⏎te⏎m⏎^g");
    let soldiers = game.state("/wizards/0/soldiers");
    let kinds: Vec<_> = soldiers
        .as_array()
        .unwrap()
        .iter()
        .map(|it| &it["type"])
        .collect();
    assert_eq!(
        kinds,
        [
            "Thug",
            "Thug",
            "Thief",
            "Archer",
            "Archer",
            "Knight",
            "Templar",
            "Man-at-Arms"
        ]
    );
}

#[test]
fn a_number_after_a_type_is_how_many_and_a_word_is_a_name() {
    let mut game = Driver::after("e⏎9⏎3⏎2⏎3⏎⏎e⏎⇥⇥⇥⇥⇥⇥thug 2⏎archer Fen⏎^g");
    let names = [0, 1, 2].map(|place| game.state(&format!("/wizards/0/soldiers/{place}/name")));
    assert_eq!(names, ["Orrin's Thug", "Orrin's Thug 2", "Fen"]);
}

#[test]
fn two_warbands_and_six_creatures_leave_the_log_and_the_prompt_in_view() {
    let mut game = battle(6);
    game.keys("Pfen⏎c⏎fleet⏎hugo⏎20⏎hkay⏎5⏎");
    for text in [
        "Orrin       18*",
        "Hugo        12~",
        "Fen         10◆",
        "Kay          7",
        "20 Thief 2",
        "26 Ghoul 6",
    ] {
        game.shows(text);
    }
    game.shows("Kay takes 5 damage")
        .shows("The players take turn 1")
        .shows("v initiative");
    game.keys("O").shows("Ghoul 6: 10 of 10 Health left");
}

#[test]
fn a_turn_with_nothing_to_record_is_two_presses() {
    let mut game = battle(6);
    within(2, &mut game, "  ").shows("The players take turn 2");
}

#[test]
fn two_warbands_post_game_is_sixty_keys() {
    let mut game = battle(1);
    for name in ["Hugo", "Orrin's Thug 2", "Kay", "Mab's Thief"] {
        game.keys(&format!(":hurt {name} 20⏎"));
    }
    for name in [
        "Fen",
        "Orrin's Thief",
        "Orrin's Thug",
        "Mab's Thug",
        "Mab's Thug 2",
    ] {
        game.keys(&format!(":pickup {name}⏎:secure {name}⏎"));
    }
    // Two survivals, the rewards, a level and the spending.
    let warband = "       wil⏎ ";
    within(60, &mut game, &format!("E{warband}{warband}")).shows("Write this on your sheet");
    let totals = [
        "/wizards/0/xp",
        "/wizards/1/xp",
        "/wizards/0/stats/will",
        "/wizards/1/stats/will",
    ];
    assert_eq!(totals.map(|at| game.state(at)), [150, 100, 7, 6]);
    assert_eq!(game.state("/winners"), json!(["Orrin"]));
}

#[test]
fn the_cards_say_what_is_still_to_do() {
    battle(1)
        .keys(":hurt Hugo 20⏎E→")
        .shows("not final")
        .shows("Hugo's survival")
        .shows("Experience and treasure");
}

#[test]
fn enter_hires_and_undo_takes_the_checklist_back() {
    let mut game = battle(1);
    game.keys("E  ⏎ranger⏎")
        .shows("in debt")
        .keys(" ")
        .shows("[x] Spending")
        .keys("u")
        .shows("▸[ ] Spending");
    assert_eq!(game.state("/wizards/0/soldiers/8/name"), "Orrin's Ranger");
}

#[test]
fn the_second_question_names_the_attacker() {
    battle(1).keys("dhugo⏎").shows("Hugo fights whom?");
    battle(1).keys("sfen⏎").shows("Fen shoots at whom?");
}

#[test]
fn a_swap_is_named_in_the_header_before_the_gold() {
    battle(6)
        .keys(":swap Mab Orrin⏎⎋")
        .shows("Mab XP 0, Treasures 0, Orrin's mind")
        .shows("~ spell, field");
}

#[test]
fn the_checklist_offers_treatment() {
    let mut game = battle(1);
    game.keys("E:survive Tam⏎5⏎  ")
        .shows("▸[ ] Treat Tam for 100 gold?");
    game.keys(" ").shows("▸[ ] Spending");
    assert_eq!(game.state("/wizards/0/gold"), 0);
    game.keys("↑⏎");
    assert_eq!(game.state("/wizards/0/gold"), -100);
}

#[test]
fn a_dead_apprentice_is_remembered_beside_the_next() {
    let mut game = battle(1);
    game.keys("E:survive Tam⏎1⏎:hire Orrin apprentice as Wren⏎")
        .shows("[x] Tam: Dead")
        .keys("→");
    assert!(game.lines(80, 80).concat().contains("Tam, apprentice"));
}

#[test]
fn a_wound_from_the_game_before_is_not_paid_for_after_this_one() {
    let mut game = battle(1);
    game.keys("E:survive Tam⏎5⏎N⏎^g")
        .shows("Tam")
        .keys(":out Tam⏎E")
        .shows("Spending");
    assert!(!game.lines(80, 24).concat().contains("Treat Tam"));
}

#[test]
fn a_heading_never_shows_half_a_number() {
    let mut game = battle(6);
    game.keys(":gold Orrin 12345⏎:xp Orrin 1000⏎");
    let screen = game.lines(80, 24);
    let heading = screen.iter().find(|line| line.contains("─ Orrin")).unwrap();
    assert!(
        heading.contains("Orrin XP 1000, Treasures 0 ─"),
        "{heading}"
    );
}

#[test]
fn a_warband_is_picked_by_its_wizards_number() {
    let mut game = battle(1);
    game.keys("$11⏎25⏎");
    assert_eq!(game.state("/wizards/1/gold"), 25);
}

#[test]
fn a_will_test_recalls_the_number_that_ends_a_spell() {
    let mut game = battle(1);
    game.keys(":set Mab spells Mind Control⏎:cast Mab Mind Control at Hugo⏎19⏎1⏎yhugo⏎⏎")
        .shows("Against what number? (Will 19 ends Mind Control)");
}

#[test]
fn the_list_of_improvements_opens_on_one_that_the_book_allows() {
    let mut game = battle(1);
    game.keys(":set Orrin fight 5⏎:xp Orrin 100⏎EL⏎");
    let screen = game.lines(80, 24);
    let picked = screen.iter().rfind(|line| line.contains('▸')).unwrap();
    assert!(
        screen.concat().contains(", but ") && !picked.contains(", but "),
        "{screen:#?}"
    );
}

#[test]
fn a_find_that_the_vault_had_already_is_not_marked_as_new() {
    let mut game = battle(1);
    game.keys(":set Orrin vault scroll⏎E:rewards Orrin⏎1⏎6⏎→");
    let cards = game.lines(120, 80).concat();
    assert!(cards.contains("×4 (was ×1)"), "{cards}");
}
