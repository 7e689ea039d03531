//! The screens, driven by keys and read back as text.

use std::path::Path;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::{buffer::Buffer, layout::Rect, style::Color};
use serde_json::{Value, json};
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use super::{app::App, keys::Key, theme::Theme};
use crate::places::Places;

const COLOUR: Theme = Theme { ascii: false, colour: true };

struct Driver {
    app: App,
    home: TempDir,
}

impl Driver {
    fn themed(theme: Theme) -> Self {
        let home = TempDir::new().unwrap();
        let places = Places {
            sessions: home.path().join("games"),
            own_tables: home.path().join("tables"),
            home: home.path().into(),
        };
        let mut app = App::new(places, None, Some(3), theme);
        app.go_home();
        Self { app, home }
    }

    fn after(script: &str) -> Self {
        let mut driver = Self::themed(COLOUR);
        driver.keys(script);
        driver
    }

    /// Types a script in which `⏎ ⎋ ⇥ ⇟ ↑ ↓ ← →` are keys and `^g` is Ctrl-G.
    fn keys(&mut self, script: &str) -> &mut Self {
        let mut letters = script.chars();
        while let Some(letter) = letters.next() {
            self.app.press(match letter {
                '⏎' => Key::Enter,
                '⎋' => Key::Esc,
                '⇥' => Key::Tab,
                '⇟' => Key::PageDown,
                '↑' => Key::Up,
                '↓' => Key::Down,
                '←' => Key::Left,
                '→' => Key::Right,
                '^' => Key::Ctrl(letters.next().unwrap()),
                letter => Key::Char(letter),
            });
        }
        self
    }

    fn buffer(&self, width: u16, height: u16) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.app.draw(&mut buffer);
        buffer
    }

    fn lines(&self, width: u16, height: u16) -> Vec<String> {
        let line = |cells: &[ratatui::buffer::Cell]| {
            let mut line = String::new();
            for (column, cell) in cells.iter().enumerate() {
                line += if line.width() <= column { cell.symbol() } else { "" };
            }
            line.trim_end().to_owned()
        };
        self.buffer(width, height).content.chunks(width.into()).map(line).collect()
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        let screen = self.lines(80, 24).join("\n");
        assert!(screen.contains(text), "`{text}` is not on the screen:\n{screen}");
        self
    }

    fn state(&mut self, pointer: &str) -> Value {
        let session = &self.app.play().unwrap().session;
        session.game().view(session.tables()).pointer(pointer).unwrap().clone()
    }

    fn step(&mut self) -> usize {
        self.app.play().unwrap().session.history().cursor()
    }

    fn bring(&mut self, fixture: &str) -> &mut Self {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/files").join(fixture);
        std::fs::copy(source, self.home.path().join(fixture)).unwrap();
        self
    }
}

/// Every screen and popup, by the keys that reach it.
const SCREENS: &[(&str, &str)] = &[
    ("home", ""),
    ("home_with_a_game", "e⏎ H"),
    ("home_tables", "t"),
    ("home_help", "?"),
    ("home_open", "o~/nothing⏎"),
    ("form_settings", "n⏎"),
    ("form_suggestions", "n⏎⇟Orrin⏎14⏎6⏎nec⏎bon"),
    ("form_fault", "n⏎⇟Orrin⏎high^g"),
    ("form_summary", "n↓↓⏎⇟Vex⏎3⇟troll⏎⇟"),
    ("field_roll", "e⏎9⏎3⏎"),
    ("field_inside", "e⏎ 2"),
    ("field_forecast", "e⏎ f"),
    ("field_will", "e⏎ 1⏎1"),
    ("field_swap", "e⏎ 1⏎20⏎"),
    ("field_unmeasured", "e⏎   ⏎⏎20⏎⏎⏎1⏎⏎9⏎2⏎"),
    ("field_placing", "e⏎ p⏎←↑"),
    ("field_crowded", "e⏎  a魔法使いの弟子マーリン^gaZoë Ångström the Everlasting^gaFate 👩‍💻^gaПеви^gaAsh^gaAnn^gw⏎⏎⎋"),
    ("field_long_names", "e⏎  a魔法使いの弟子マーリン^gaZoë Ångström the Everlasting^gw↓↓⏎↓↓⏎⎋"),
    ("field_stat", "e⏎ 1⏎20⏎⏎E3⏎5"),
    ("field_over", "e⏎ 1⏎20⏎⏎E3⏎5⏎"),
    ("spells_caster", "e↓⏎"),
    ("spells_level", "e↓⏎⏎"),
    ("spells_objection", "e↓⏎⏎5⏎75⏎"),
    ("spells_by_hand", "e↓⏎c⏎ha"),
    ("spells_present", "e↓⏎p"),
    ("spells_odds", "e↓⏎f"),
    ("favoured_play", "e↓↓⏎⏎1⏎4⏎3⏎2⏎2⏎6⏎2⏎wwct⏎the ruins glow⏎"),
    ("favoured_gift", "e↓↓⏎g"),
    ("favoured_points", "e↓↓⏎E"),
    ("favoured_next", "e↓↓⏎E300 0⏎N"),
    ("refusal", "e⏎21⏎"),
    ("command_line", "e⏎  :xp "),
    ("correction", "e⏎  e↓⏎↓↓7"),
    ("outcomes", "e↓↓⏎⏎o"),
    ("log_rewind", "e⏎    nthe bell tolls⏎l↑↑"),
    ("log_search", "e⏎    /drifts"),
    ("tray", "e⏎r7d6⏎"),
    ("big_view", "e⏎ b"),
    ("recap", "e⏎ 1⏎20⏎⏎nMab has the chest⏎H⏎"),
    ("sheets", "e⏎V"),
    ("menu", "e⏎  m"),
    ("help", "e⏎?"),
    ("report", "e⏎ R"),
];

fn assert_snapshot(name: &str, lines: Vec<String>) {
    insta::with_settings!({snapshot_path => "../../tests/snapshots", prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!(name, lines.join("\n"));
    });
}

#[test]
fn every_screen_at_80_by_24() {
    for (name, script) in SCREENS {
        let driver = Driver::after(script);
        let lines = driver.lines(80, 24);
        // The one screen that quotes the temporary folder.
        if *name == "home_open" {
            assert!(lines.concat().contains("cannot open"));
        } else {
            assert_snapshot(name, lines);
        }
    }
}

#[test]
fn large_and_small_screens() {
    for (name, script) in [("field", "e⏎     "), ("spells", "e↓⏎ "), ("favoured", "e↓↓⏎ ")] {
        assert_snapshot(&format!("{name}_200x60"), Driver::after(script).lines(200, 60));
        assert_snapshot(&format!("{name}_40x10"), Driver::after(script).lines(40, 10));
    }
}

#[test]
fn no_size_panics() {
    let widths: Vec<_> = (0..=8).chain([12, 17, 25, 40, 59, 60, 71, 72, 73, 81, 121, 250]).collect();
    let heights: Vec<_> = (0..=9).chain([13, 15, 19, 20, 21, 22, 33, 56]).collect();
    let sweep = |screens: &[(&str, &str)]| {
        for (_, script) in screens {
            let driver = Driver::after(script);
            for (&width, &height) in widths.iter().flat_map(|width| heights.iter().map(move |height| (width, height))) {
                assert_eq!(driver.buffer(width, height).area, Rect::new(0, 0, width, height));
            }
        }
    };
    std::thread::scope(|scope| {
        for screens in SCREENS.chunks(SCREENS.len().div_ceil(4)) {
            scope.spawn(|| sweep(screens));
        }
    });
}

#[test]
#[ignore = "takes minutes"]
fn no_size_at_all_panics() {
    for (_, script) in SCREENS {
        let driver = Driver::after(script);
        for (width, height) in (0..=130).flat_map(|width| (0..=62).map(move |height| (width, height))) {
            assert_eq!(driver.buffer(width, height).area, Rect::new(0, 0, width, height));
        }
    }
}

#[test]
fn random_keys_never_panic() {
    let keys: Vec<_> = "⏎⏎⏎⏎⏎    ⎋⎋⇥⇟↑↓↓←→0112345679abcdefgiIkKlmnNoprstuUvVwWxzCEH%=.+/:?,\"é魔".chars().collect();
    let rounds = std::env::var("PROPTEST_CASES").map_or(12, |cases| cases.parse().unwrap());
    for seed in 0..rounds {
        let mut driver = Driver::after(["e⏎", "e↓⏎", "e↓↓⏎", "n⏎", "n↓⏎", "n↓↓⏎"][seed as usize % 6]);
        let mut roller = crate::dice::Roller::new(seed, 0);
        for _ in 0..250 {
            let key = keys[roller.die(keys.len() as u32) as usize - 1];
            // Going home would lead to the file picker, and out of the temporary folder.
            if key == 'H'
                || (key == '⎋' && driver.app.form().is_ok())
                || (key == '⏎' && driver.lines(80, 24).concat().contains("▸["))
            {
                continue;
            }
            driver.keys(&key.to_string());
            let at_play = driver.app.play().is_ok() || driver.app.form().is_ok();
            if !at_play || driver.lines(80, 24).concat().contains("The report, in") {
                break;
            }
            assert_eq!(driver.buffer(72, 21).area.width, 72);
        }
    }
}

#[test]
fn ascii_and_no_colour_hold_on_every_screen() {
    for (name, script) in SCREENS.iter().filter(|(_, script)| !script.contains('魔')) {
        let mut driver = Driver::themed(Theme { ascii: true, colour: false });
        for (width, height) in [(80, 24), (200, 60)] {
            let buffer = driver.keys(if width == 80 { script } else { "" }).buffer(width, height);
            let plain = |cell: &&ratatui::buffer::Cell| {
                cell.symbol().is_ascii() && cell.fg == Color::Reset && cell.bg == Color::Reset
            };
            assert_eq!(buffer.content.iter().find(|cell| !plain(cell)), None, "{name}");
        }
    }
}

#[test]
fn wide_names_keep_the_borders_straight() {
    for (name, script) in SCREENS.iter().filter(|(_, script)| script.contains('魔')) {
        for line in &Driver::after(script).lines(80, 24)[1..22] {
            assert_eq!(line.width(), 80, "{name}: {line}");
        }
    }
}

#[test]
fn two_wizards_are_ready_in_a_few_keys() {
    let script = "n⏎⇟Orrin⏎14⏎6⇟Mab⏎2⏎5^g";
    assert!(script.chars().count() - "OrrinMab^".len() < 30);
    let wizards = Driver::after(script).state("/wizards");
    assert_eq!(
        [&wizards[0]["level"], &wizards[0]["stats"]["will"], &wizards[1]["name"]],
        [&json!(14), &json!(6), &json!("Mab")]
    );
}

#[test]
fn a_few_letters_pick_schools_spells_titles_marks_and_units() {
    let wizard = Driver::after("n⏎⇟Ash⏎⏎⏎wit⏎dart⏎lea,⏎⇟Bel^g").state("/wizards/0");
    assert_eq!(
        [&wizard["school"], &wizard["spells"][0]["name"], &wizard["spells"][1]["name"]],
        ["Witch", "Bone Dart", "Leap"]
    );
    assert_eq!(Driver::after("n↓⏎⇟Zed⏎ench^g").state("/casters/0/slots"), json!([4, 3, 2, 1]));
    let mut army = Driver::after("n↓↓⏎⇟Vex⏎⏎tz⇟troll^g");
    assert_eq!(army.state("/sorcerer/mark"), "tzeentch");
    assert_eq!(
        ["name", "category", "beast", "stupid"].map(|key| army.state(&format!("/units/0/{key}"))),
        [json!("Chaos Trolls"), json!("special"), json!(true), json!(true)]
    );
}

#[test]
fn a_form_survives_leaving_and_removing() {
    assert_eq!(Driver::after("n⏎⇟Ash⇟Bel^nCor^x^z⎋n⏎^g").state("/wizards/2/name"), "Cor");
}

#[test]
fn an_ordinary_turn_is_two_presses_or_three_in_favoured() {
    assert_eq!(Driver::after("e⏎  ").keys("  ").shows("The players take").state("/turn"), 2);
    assert_eq!(Driver::after("e↓⏎").keys("  ").state("/casters/0/cast").as_array().unwrap().len(), 1);
    assert_eq!(Driver::after("e↓↓⏎").keys("   ").shows("Check each unit").state("/turn"), 2);
}

#[test]
fn mishaps_are_mended_without_any_syntax() {
    let mut field = Driver::after("e⏎  e↓⏎↓↓7⏎+↓⏎⏎+2⏎aYew⏎9^gx⏎trea⏎");
    assert_eq!(
        ["/wizards/1/stats/will", "/wizards/1/mods/will", "/wizards/2/level", "/wizards/0/xp"]
            .map(|at| field.state(at)),
        [7, 2, 9, 50]
    );
    field.keys("iMab⏎").shows("Will +9").keys("oswap⏎2⏎").shows("Mab holds Yew's sheet");

    let mut spells = Driver::after("e↓⏎c⏎haste⏎c⏎Knock free⏎d30⏎p ⏎w⏎s⏎⏎");
    assert_eq!(
        spells.state("/casters/0"),
        json!({"name": "Zed", "level": 7, "slots": [3, 3, 1, 1], "full_slots": [4, 3, 2, 1], "cast": ["Haste Spell", "Knock"], "out": false})
    );
    assert_eq!(
        ["/distance", "/present", "/terrain"].map(|at| spells.state(at)),
        [json!(30), json!(["archers", "magic-users"]), json!("dungeon")]
    );

    Driver::after("e↓↓⏎wwcv⏎600⏎sgiant⏎des⏎").shows("Chaos 600+30, enemy 225").shows("Margin +405: victory");
}

#[test]
fn the_log_rewinds_to_a_step_that_was_searched_for() {
    let mut driver = Driver::after("e⏎  nthe bell tolls⏎    /bell⏎");
    assert_eq!(driver.shows("undoing the 4 steps").keys("⏎").step(), 3);
    assert_eq!(driver.keys("UUUU").step(), 7);
}

#[test]
fn the_command_line_completes_and_remembers() {
    assert_eq!(Driver::after("e⏎  :mo⇥ma⇥w⇥2⏎").state("/wizards/1/mods/will"), 2);
    assert_eq!(Driver::after("e↓↓⏎:wounds 2⏎:↑⏎").state("/sorcerer/wounds"), 4);
    Driver::after("e↓↓⏎:wonuds 2⏎").shows("Did you mean `wounds N`?").shows(":wonuds 2");
}

#[test]
fn the_tray_leaves_the_prompt_and_the_next_roll_alone() {
    let mut driver = Driver::after("e⏎ 2r3d6⏎⎋");
    driver.shows("Dice tray: 3d6 =").shows("Space answers: Tam");
    assert_eq!(driver.keys("  ").state("/field"), Driver::after("e⏎ 2  ").state("/field"));
}

#[test]
fn pasted_text_and_key_releases_never_run_as_keys() {
    let mut driver = Driver::after("e⏎");
    driver.app.handle(Event::Paste(" uq\nEq\u{1b}[2J".into()));
    driver.app.handle(Event::Key(KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, KeyEventKind::Release)));
    driver.app.handle(Event::Key(KeyEvent::new(KeyCode::Char('@'), KeyModifiers::CONTROL | KeyModifiers::ALT)));
    assert_eq!(driver.shows(":uq Eq[2J@").step(), 0);
    assert!(!driver.app.has_quit());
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
        .keys("⏎⇟Bel^s^u~/pair.json⏎")
        .shows("Saved")
        .keys("⏎⎋o~/pair.json⏎⏎⏎^g");
    assert_eq!(
        ["/wizards/0/name", "/wizards/0/apprentice/name", "/wizards/1/name"].map(|at| driver.state(at)),
        ["Nettle", "Burr", "Bel"]
    );
    assert_eq!(driver.keys("Hn↓↓⏎^o~/north⏎⏎⏎^g").state("/sorcerer/mark"), "nurgle");
}

#[test]
fn a_pasted_table_is_in_force_for_the_next_game() {
    let mut driver = Driver::after("t⏎");
    driver.app.handle(Event::Paste("01-50 Sleep\r51-00 Hex".into()));
    driver
        .shows("Missing: a range and needs for Hex")
        .keys("⏎⏎")
        .shows("Level 1 is now this table")
        .keys("⏎n↓⏎")
        .shows("Tables:");
    assert_eq!(driver.keys("⇟Zed⏎1^g⏎77⏎").state("/rolled/spell"), "Hex");
}

#[test]
fn the_next_game_and_the_report_are_a_key_away() {
    let mut driver = Driver::after("e↓↓⏎E900 0⏎2⏎N⏎⇟Hex^gE0 0⏎R⏎^u~/report.md⏎");
    let report = std::fs::read_to_string(driver.home.path().join("report.md")).unwrap();
    assert!(report.contains("| Vex | Hex |"), "{report}");
    assert_eq!(driver.keys("N⏎^g").state("/sorcerer/name"), "Hex");
}

#[test]
fn a_damaged_session_is_offered_for_recovery() {
    let mut driver = Driver::after("e⏎   H");
    let path = driver.home.path().join("games/vampire-field-1.jsonl");
    let mut lines: Vec<_> = std::fs::read_to_string(&path).unwrap().lines().map(|line| format!("{line}\n")).collect();
    lines[3].replace_range(..5, "?????");
    std::fs::write(&path, lines.concat()).unwrap();
    assert_eq!(driver.keys("⏎").shows("damaged").keys("⏎").step(), 2);
}
