//! The battle told back: the JSON view, the recap, and the sorcerer's outcome.

use std::sync::Arc;

use serde_json::{Map, Value, json};

use super::{Altar, Battle, BattleSetup, LEADER, Status, Unit, altar::magic_dice, fate::Fate};
use crate::{
    games::favoured::tables::Warhammer,
    play::{Account, Carried, Handout, Item, Outlook, Score, Seat, Section, Standing},
    refusal::{Result, require},
    text::phrase,
};

fn view(game: &Battle) -> Value {
    let name = |seat: &Seat| &game.army[*seat].name;
    let altar = |altar: &Altar| {
        let dice: Map<_, _> = altar
            .magic_dice
            .iter()
            .map(|(seat, dice)| (name(seat).to_string(), json!(dice)))
            .collect();
        json!({"god": altar.god, "to_hit": altar.to_hit.iter().map(name).collect::<Vec<_>>(), "magic_dice": dice})
    };
    let unit = |unit: &Unit| {
        json!({
            "name": unit.name, "status": unit.status, "behaviour": unit.behaviour, "category": unit.category,
            "beast": unit.beast, "stupid": unit.stupid, "mark": unit.mark.borne(), "sorcerer": unit.sorcerer,
            "points": unit.points,
        })
    };
    let (leader, sorcerer) = (&game.army[LEADER], &game.sorcerer);
    json!({
        "turn": game.turn,
        "sorcerer": {
            "name": leader.name, "level": sorcerer.level, "gifts": sorcerer.gift_rolls(), "wounds": sorcerer.wounds,
            "spells": sorcerer.spells, "status": leader.status, "mark": leader.mark.borne(), "points": leader.points,
        },
        "units": game.army[LEADER + 1..].iter().map(unit).collect::<Value>(),
        "altar": game.altar.as_ref().map(altar),
        "vp": game.tallies.map(|[chaos, enemy]| json!({"chaos": chaos, "enemy": enemy})),
        "margin": game.score.as_ref().map(|score| score.margin),
        "fate": game.score.as_ref().map(|score| score.fate),
    })
}

impl Battle {
    /// What this half has given a unit: its order and the altar's bonuses.
    pub(crate) fn orders(&self, seat: Seat) -> Vec<String> {
        let mut orders: Vec<_> = self.army[seat]
            .behaviour
            .iter()
            .map(|behaviour| behaviour.order().to_owned())
            .collect();
        if let Some(altar) = &self.altar {
            orders.extend(altar.to_hit.contains(&seat).then(|| "+1 to hit".into()));
            let own_dice = altar.magic_dice.iter().filter(|(own, _)| *own == seat);
            orders.extend(
                own_dice.map(|(_, dice)| format!("+{}, +1 on magic rolls", magic_dice(*dice))),
            );
        }
        orders
    }

    pub(crate) fn deeds(&self) -> String {
        format!(
            "{}, {}",
            phrase::count(self.sorcerer.wounds, "wound"),
            phrase::count(self.sorcerer.spells, "spell")
        )
    }
}

fn gifts(rolls: &[u8], tables: &Warhammer) -> String {
    phrase::commas(rolls.iter().map(|&roll| tables.effect_to_check(roll)))
}

fn recap(game: &Battle, tables: &Warhammer) -> Vec<String> {
    let mut lines: Vec<_> = game
        .is_fighting()
        .then(|| game.half_in_words().to_owned())
        .into_iter()
        .collect();
    let held = gifts(&game.sorcerer.gift_rolls(), tables);
    lines.push(format!(
        "{}, level {}: {}. Gifts: {held}.",
        game.leader(),
        game.sorcerer.level,
        game.deeds()
    ));
    lines.extend(
        game.altar
            .as_ref()
            .map(|altar| format!("{}.", altar.god.in_words())),
    );
    for (seat, unit) in game.army.iter().enumerate() {
        let status = (unit.status != Status::Ready).then(|| unit.status.to_string());
        let news = phrase::joined(status.into_iter().chain(game.orders(seat)), "; ");
        lines.extend((!news.is_empty()).then(|| format!("{}: {news}.", unit.name)));
    }
    let (margin, fate) = game.standing(tables);
    lines.push(format!(
        "{} {margin:+}: {}.",
        if game.score.is_some() {
            "Margin"
        } else {
            "Running margin"
        },
        fate.in_words()
    ));
    lines
}

fn outcome(game: &Battle, tables: &Warhammer) -> Vec<String> {
    let (margin, fate) = game.standing(tables);
    let mut lines = vec![format!(
        "Fate: {}, by a margin of {margin:+} ({}).",
        fate.in_words(),
        game.deeds()
    )];
    let Some(score) = &game.score else {
        return lines;
    };
    if fate == Fate::Spawn {
        lines.push("The campaign is over for this sorcerer.".into());
        return lines;
    }
    let level = game.sorcerer.level;
    lines.push(match fate {
        Fate::Favoured | Fate::Wrath if level != score.level_before => {
            format!(
                "Level {level}{} (was {}).",
                if fate == Fate::Favoured {
                    " Sorcerer Lord"
                } else {
                    ""
                },
                score.level_before
            )
        }
        _ => format!("Level {level}."),
    });
    let (gained, held) = (game.sorcerer.gifts_at_risk(), game.sorcerer.gift_rolls());
    let earlier: Vec<_> = held
        .iter()
        .copied()
        .filter(|roll| !gained.contains(roll))
        .collect();
    for (label, rolls) in [
        ("Gifts gained", &gained),
        ("Gifts lost", &score.lost_gifts),
        ("Gifts from before", &earlier),
    ] {
        lines.extend((!rolls.is_empty()).then(|| format!("{label}: {}.", gifts(rolls, tables))));
    }
    lines.extend(held.is_empty().then(|| "No gifts held.".into()));
    lines
}

impl Account for Battle {
    fn view(&self, _: &Arc<Warhammer>) -> serde_json::Value {
        view(self)
    }

    fn recap(&self, tables: &Arc<Warhammer>) -> Vec<String> {
        recap(self, tables)
    }

    fn outlook(&self, _: &Arc<Warhammer>) -> Vec<Outlook> {
        if !self.is_fighting() {
            return Vec::new();
        }
        let ending = Outlook {
            title: "When the game ends".into(),
            odds: self.ending_chances(),
        };
        let beasts = self.army.iter().filter(|unit| unit.rolls_for_control());
        let beast = |unit: &Unit| Outlook {
            title: format!("{}, each Chaos half", unit.name),
            odds: unit.behaviour_chances(),
        };
        [ending].into_iter().chain(beasts.map(beast)).collect()
    }

    fn handouts(&self, tables: &Arc<Warhammer>) -> Vec<Handout> {
        let mut handout = Handout::new(
            self.leader(),
            format!("Level {} sorcerer", self.sorcerer.level),
        );
        let gifts = self
            .sorcerer
            .gifts
            .iter()
            .map(|gift| Item::new(tables.effect_to_check(gift.roll), ""));
        handout.list("Gifts", gifts);
        handout.list(
            "Units",
            self.army[LEADER + 1..]
                .iter()
                .map(|unit| Item::new(&unit.name, unit.status)),
        );
        vec![handout]
    }

    fn sheet_changes(&self, tables: &Arc<Warhammer>) -> Vec<Section> {
        vec![Section {
            name: self.leader().to_string(),
            lines: outcome(self, tables),
        }]
    }

    fn standings(&self, tables: &Arc<Warhammer>) -> Vec<Standing> {
        vec![Standing {
            name: self.leader().clone(),
            result: outcome(self, tables).join(" ").into(),
            scores: vec![Score::new("Margin", self.standing(tables).0)],
        }]
    }

    fn setup(&self, _: &Arc<Warhammer>) -> BattleSetup {
        BattleSetup::of(self)
    }

    fn carried_forward(&self, _: &Arc<Warhammer>) -> Result<Carried<BattleSetup>> {
        require!(
            !self.is_spawn(),
            "{} is Chaos spawn and can't go on; only the rival's sorcerer can play next.",
            self.leader()
        );
        Ok(BattleSetup::of(self).into())
    }
}
