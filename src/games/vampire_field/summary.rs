//! The game told back: what the system says, with the field's own part added.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{VampireField, markers::Marker, setup::FieldSetup};
use crate::{
    play::{
        Audience, Card, Carried, Force, Identity, Module, Outlook, Seat, Section, Sheet, Standing,
        Summary, scene::Board,
    },
    refusal::Result,
    systems::frostgrave::Rulebook,
};

fn add_marker(view: &mut Value, marker: &Marker) {
    if view.is_object() {
        view["at"] = json!(marker.at);
        view["fresh"] = json!(marker.fresh);
        view["inside"] = json!(marker.inside);
    }
}

impl VampireField {
    /// "Swapped with Mab".
    fn swaps_in_words(&self, seat: Seat) -> String {
        let pairs = self.pairs.iter().filter(|&&(a, b)| a == seat || b == seat);
        let partners: Vec<_> = pairs.map(|&(a, b)| if a == seat { b } else { a }).collect();
        match partners[..] {
            [] => "Never swapped".into(),
            _ => format!("Swapped with {}", self.system.names(&partners)),
        }
    }
}

impl Summary for VampireField {
    fn view(&self, tables: &Arc<Rulebook>) -> Value {
        let mut view = self.system.view(tables);
        view["turn"] = json!(self.turn);
        view["field"] = json!(self.disc.map(|at| json!({"x": at.x, "y": at.y})));
        for (seat, markers) in self.markers.iter().enumerate() {
            let wizard = &mut view["wizards"][seat];
            wizard["mind"] = json!(self.system.name(self.system.warbands[seat].mind));
            wizard["field_xp"] = json!(markers.field_xp.points());
            add_marker(wizard, &markers.wizard);
            add_marker(&mut wizard["apprentice"], &markers.apprentice);
        }
        view
    }

    fn recap(&self, tables: &Arc<Rulebook>) -> Vec<String> {
        let (system, mut lines) = (&self.system, Vec::new());
        if !self.in_aftermath() {
            lines.push(match self.disc {
                Some(at) => format!("The field is {at}."),
                None => "The field's place is not measured.".into(),
            });
        }
        lines.extend(system.order_of_play());
        for (seat, warband) in system.warbands.iter().enumerate() {
            let (name, whose) = (warband.name(), system.whose_sheet(seat));
            lines.push(if self.is_played_out() {
                let advance = system.advance(seat, tables);
                let (level, xp) = (advance.new_level, advance.counted_xp);
                format!(
                    "{name} ends with {whose} mind, at level {level}, with {xp} XP from this game."
                )
            } else {
                let (level, will, xp) = (system.level(seat), self.will(seat, tables), warband.xp());
                format!("{name} holds {whose} mind: level {level}, Will {will:+}, {xp} XP.")
            });
        }
        lines.extend(system.roll_call("Inside the field", |id, _| self.is_inside(id)));
        lines.extend(system.figures_recap(tables));
        lines
    }

    fn outlook(&self, tables: &Arc<Rulebook>) -> Vec<Outlook> {
        let outlook = self.system.outlook(tables);
        if !outlook.is_empty() {
            return outlook;
        }
        self.forecast(tables)
            .map(|forecast| forecast.outlook(self))
            .unwrap_or_default()
    }

    fn board(&self, tables: &Arc<Rulebook>, audience: Audience) -> Board {
        self.whole_board(tables, audience)
    }

    fn cards(&self, tables: &Arc<Rulebook>, _: Audience) -> Vec<Card> {
        self.system.cards(tables)
    }

    fn sheet_changes(&self, tables: &Arc<Rulebook>) -> Vec<Section> {
        self.system
            .seats()
            .map(|seat| {
                self.system
                    .written_on_sheet(seat, Some("the field"), tables)
            })
            .collect()
    }

    fn standings(&self, tables: &Arc<Rulebook>) -> Vec<Standing> {
        self.forces(tables)
            .into_iter()
            .map(|force| force.standing)
            .collect()
    }

    fn setup(&self, tables: &Arc<Rulebook>) -> FieldSetup {
        let mut system = self.system.setup(tables);
        for (wizard, markers) in system.wizards.iter_mut().zip(&self.markers) {
            wizard.set_places(markers.places());
        }
        self.setup_with(system)
    }

    fn carried_forward(&self, tables: &Arc<Rulebook>) -> Result<Carried<FieldSetup>> {
        let Carried { value, notes } = self.system.next_game(tables);
        Ok(Carried {
            value: self.setup_with(value),
            notes,
        })
    }

    fn forces(&self, tables: &Arc<Rulebook>) -> Vec<Force> {
        let mut forces = self.system.forces(tables);
        for (seat, Force { standing, .. }) in forces.iter_mut().enumerate() {
            standing.result = format!("{}; {}", self.swaps_in_words(seat), standing.result).into();
        }
        forces
    }

    fn sheet(&self, tables: &Arc<Rulebook>, force: usize) -> Result<Carried<Sheet>> {
        self.system.sheet(tables, force)
    }

    fn without_forces(setup: &FieldSetup, _: &Arc<Rulebook>) -> FieldSetup {
        FieldSetup {
            system: setup.system.without_forces(),
            ..*setup
        }
    }

    fn add_force(
        setup: &mut FieldSetup,
        _: &Arc<Rulebook>,
        sheet: &Sheet,
        identity: Identity,
    ) -> Result<Vec<String>> {
        setup.system.add_force(sheet, identity, Self::ABOUT.title)
    }
}
