//! The set-up forms, by keys alone.

use super::{COLOUR, Driver, Screen};
use serde_json::json;

pub(super) const SCREENS: &[Screen] = &[
    ("form_settings", "n⏎"),
    ("form_suggestions", "n⏎⇟Orrin⏎14⏎6⏎nec⏎bon"),
    ("form_fault", "n⏎⇟Orrin⏎high^g"),
    ("form_summary", "n↓↓⏎⇟Vex⏎3⇟troll⏎⇟"),
    ("correction", "e⏎  e↓⏎↓↓7"),
];

#[test]
fn two_wizards_are_ready_in_a_few_keys() {
    let script = "n⏎⇟Orrin⏎14⏎6⇟Mab⏎2⏎5^g";
    let wizards = Driver::after(script).state("/wizards");
    assert_eq!(
        [
            &wizards[0]["level"],
            &wizards[0]["stats"]["will"],
            &wizards[1]["name"]
        ],
        [&json!(14), &json!(6), &json!("Mab")]
    );
}

#[test]
fn a_few_letters_pick_schools_spells_titles_marks_and_units() {
    let wizard = Driver::after("n⏎⇟Ash⏎⏎⏎wit⏎dart⏎lea,⏎⇟Bel^g").state("/wizards/0");
    assert_eq!(
        [
            &wizard["school"],
            &wizard["spells"][0]["name"],
            &wizard["spells"][1]["name"]
        ],
        ["Witch", "Bone Dart", "Leap"]
    );
    assert_eq!(
        Driver::after("n↓⏎⇟Zed⏎ench^g").state("/casters/0/slots"),
        json!([4, 3, 2, 1])
    );
    let mut army = Driver::after("n↓↓⏎⇟Vex⏎⏎tz⇟troll^g");
    assert_eq!(army.state("/sorcerer/mark"), "tzeentch");
    assert_eq!(
        ["name", "category", "beast", "stupid"].map(|key| army.state(&format!("/units/0/{key}"))),
        [
            json!("Chaos Trolls"),
            json!("special"),
            json!(true),
            json!(true)
        ]
    );
}

#[test]
fn a_form_survives_leaving_and_removing() {
    assert_eq!(
        Driver::after("n⏎⇟Ash⇟Bel^nCor^x^z⎋n⏎^g").state("/wizards/2/name"),
        "Cor"
    );
}

#[test]
fn players_files_are_reviewed_and_then_fill_the_form() {
    let mut driver = Driver::themed(COLOUR);
    driver
        .bring("hedge-witch.warbands")
        .bring("northern-host.ros")
        .keys("n⏎^o~/north⏎")
        .shows("That file is for Favoured");
    driver
        .keys("^u~/hedge⏎")
        .shows("Guessed:")
        .keys("⏎⏎⇟Bel^s^u~/pair.json⏎")
        .shows("Saved")
        .keys("⏎⎋o~/pair.json⏎⏎⏎^g");
    assert_eq!(
        [
            "/wizards/0/name",
            "/wizards/0/apprentice/name",
            "/wizards/1/name"
        ]
        .map(|at| driver.state(at)),
        ["Nettle", "Burr", "Bel"]
    );
    assert_eq!(
        driver.keys("Hn↓↓⏎^o~/north⏎⏎⏎^g").state("/sorcerer/mark"),
        "nurgle"
    );
}
