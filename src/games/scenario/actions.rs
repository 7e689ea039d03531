//! What the GM does besides answering: events, tallies, tags, items and corrections.

use super::{
    board::{FigureTag, Hand, Holder, Kind, Profile, Store},
    definition::Scenario,
    forms::FormContext,
    frostgrave::is_changed_by_system,
    game::{Entrant, ScenarioGame, SharedScenario},
    machine::Input,
    setup::{ProfileSetup, check_item, check_tag},
    words,
};
use crate::{
    dice::Total,
    play::{EntryKind, Log, Seat, Visibility, winners},
    refusal::{Result, require},
    systems::frostgrave,
    text::{Text, phrase},
};

#[derive(Debug, Clone)]
pub(crate) enum ScenarioAction {
    /// By its place among the scenario's events.
    Event(usize),
    Table {
        table: usize,
        shift: Total,
    },
    Tally {
        counter: usize,
        amount: Total,
    },
    Tag(Seat, Text),
    Untag(Seat, Text),
    Out(Seat),
    Back(Seat),
    Give(Holder, Text),
    /// By its place among the holder's items.
    Discard(Holder, usize),
    Winners(Vec<Holder>),
    Set(Holder, ProfileSetup),
    Add(ProfileSetup),
    End,
    /// On Frostgrave, one of the scenario's own numbers, for a figure or its side.
    Number(Holder, Store, Total),
    System(frostgrave::Action),
}

fn secret_if(is_secret: bool) -> Visibility {
    if is_secret {
        Visibility::Secret
    } else {
        Visibility::Public
    }
}

impl ScenarioGame {
    pub(super) fn take_action(
        &mut self,
        scenario: &SharedScenario,
        action: ScenarioAction,
        log: &mut Log,
    ) -> Result {
        let board = &mut self.machine.board;
        match action {
            ScenarioAction::Event(index) => {
                let event = scenario.events()[index];
                let first = scenario.lists[event.list].first;
                log.say(phrase::sentence(&phrase::capitalised(event.text)))
                    .seen(secret_if(
                        first.is_some_and(|id| scenario.step(id).is_secret),
                    ));
                self.play(scenario, Input::Event { list: event.list }, log)?;
            }
            ScenarioAction::Table { table, shift } => {
                let modifier = (shift != 0).then(|| format!(", at {shift:+}"));
                let (called, modifier) = (&scenario.tables[table], modifier.unwrap_or_default());
                log.say(format!(
                    "A roll on {} is called for{modifier}.",
                    called.name
                ))
                .seen(secret_if(called.is_secret));
                self.play(scenario, Input::Table { table, shift }, log)?;
            }
            ScenarioAction::Tally { counter, amount } => {
                let value = board.counters[counter].saturating_add(amount);
                self.put(
                    scenario,
                    Store::Counter(counter),
                    Hand::default(),
                    value,
                    log,
                );
            }
            ScenarioAction::Tag(seat, tag) => {
                let tag = check_tag(&tag, &board.figures[seat].tags)?;
                self.mark(scenario, seat, tag, true, log)?;
            }
            ScenarioAction::Untag(seat, tag) => {
                self.mark(scenario, seat, tag.into(), false, log)?
            }
            ScenarioAction::Out(seat) => self.mark(scenario, seat, FigureTag::out(), true, log)?,
            ScenarioAction::Back(seat) => {
                self.mark(scenario, seat, FigureTag::out(), false, log)?
            }
            ScenarioAction::Give(holder, item) => {
                let Profile { name, items, .. } = board.profile_mut(holder);
                check_item(&item, items.len())?;
                log.say(words::gift(name, &item));
                items.push(item);
            }
            ScenarioAction::Discard(holder, item) => {
                let Profile { name, items, .. } = board.profile_mut(holder);
                log.say(phrase::sentence(&format!(
                    "{name} gives up {}",
                    items.remove(item)
                )));
            }
            ScenarioAction::Winners(holders) => {
                board.winners = holders.into_iter().collect();
                winners::tell(EntryKind::Ruling, &board.winner_names(), log);
            }
            ScenarioAction::Set(holder, sheet) => self.correct(scenario, holder, &sheet, log)?,
            ScenarioAction::Add(sheet) => self.add(scenario, &sheet, log)?,
            ScenarioAction::End => self.play(scenario, Input::End, log)?,
            ScenarioAction::Number(holder, store, value) => {
                self.put(scenario, store, Hand::of(holder), value, log);
                self.play(scenario, Input::Corrected, log)?;
            }
            ScenarioAction::System(action) => {
                self.machine
                    .change_system(scenario, log, |system, rulebook, log| {
                        system.act(rulebook, action, log)
                    })?;
                self.play(scenario, Input::Corrected, log)?;
                self.play(scenario, Input::Resume, log)?;
            }
        }
        Ok(())
    }

    fn put(&mut self, scenario: &Scenario, store: Store, hand: Hand, value: Total, log: &mut Log) {
        let from = self.machine.board.value(store, hand);
        self.machine
            .correct(scenario, |board| board.put(store, hand, value));
        let board = &self.machine.board;
        let is_hidden = scenario.register(store).hidden;
        if is_hidden && !scenario.has_secrets {
            log.say("A hidden number is changed.")
                .seen(Visibility::Private);
        } else {
            log.say(words::change(scenario, board, store, hand, from))
                .seen(secret_if(is_hidden));
        }
    }

    fn mark(
        &mut self,
        scenario: &Scenario,
        seat: Seat,
        tag: FigureTag,
        wanted: bool,
        log: &mut Log,
    ) -> Result {
        require!(
            scenario.rulebook().is_none() || !is_changed_by_system(&tag),
            "Frostgrave keeps that: use `out`, `back`, `pickup` or `drop`."
        );
        let Profile { name, tags, .. } = &mut self.machine.board.figures[seat];
        let shown = phrase::brief(tag.as_ref());
        if wanted {
            require!(tags.insert(tag.clone()), "{name} is {shown} already.");
        } else {
            require!(
                tags.remove(&tag),
                "{name} is not {shown}. Tags: {}.",
                phrase::commas(&*tags)
            );
        }
        log.say(words::marking(name, &tag, wanted));
        Ok(())
    }

    fn add(&mut self, scenario: &Scenario, sheet: &ProfileSetup, log: &mut Log) -> Result {
        let most = crate::limits::FIGURES;
        require!(
            self.machine.has_room_for_a_figure(scenario) && self.entrants.len() < most,
            "A game has at most {most} figures."
        );
        let board = &mut self.machine.board;
        let (taken, sides) = (board.names(Kind::Figure), board.names(Kind::Side));
        let figure = sheet.check(Kind::Figure, &taken, &sides, scenario)?;
        log.say(words::arrival(&figure.name));
        self.entrants.push(Entrant {
            seat: board.figures.len(),
            figure: figure.clone(),
        });
        board.figures.push(figure);
        Ok(())
    }

    fn correct(
        &mut self,
        scenario: &SharedScenario,
        holder: Holder,
        sheet: &ProfileSetup,
        log: &mut Log,
    ) -> Result {
        let (board, kind) = (&self.machine.board, holder.kind());
        let (before, sides) = (board.profile(holder).clone(), board.names(Kind::Side));
        let mut others = board.names(kind);
        others.retain(|&name| *name != before.name);
        let after = Profile {
            spawned: before.spawned,
            ..sheet.check(kind, &others, &sides, scenario)?
        };

        let context = FormContext::new(scenario, &sides);
        let form = |profile| context.form(kind, ProfileSetup::of(kind, profile, &sides, scenario));
        if after.numbers != before.numbers && form(&after) == form(&before) {
            log.say(format!("A hidden number of {} is corrected.", after.name))
                .seen(Visibility::Private);
        } else if after.items != before.items && form(&after) == form(&before) {
            log.say(format!(
                "{}'s items are now {}.",
                after.name,
                phrase::commas(&after.items)
            ));
        } else {
            log.say(form(&after).correction(&form(&before)));
        }
        let mut entrants = self.entrants.iter_mut();
        let set_up = match holder {
            Holder::Side(side) => self.sides.get_mut(side),
            Holder::Figure(seat) => entrants
                .find(|own| own.seat == seat)
                .map(|own| &mut own.figure),
        };
        if let Some(set_up) = set_up {
            correct_set_up(set_up, kind, &before, &after, scenario);
        }
        self.machine
            .correct(scenario, |board| *board.profile_mut(holder) = after);
        self.play(scenario, Input::Corrected, log)
    }
}

/// What the scenario itself changes, such as wounds, belongs to this game. The rest is the
/// sheet, and stays corrected in the next.
fn correct_set_up(
    set_up: &mut Profile,
    kind: Kind,
    before: &Profile,
    after: &Profile,
    scenario: &Scenario,
) {
    set_up.name = after.name.clone();
    set_up.player = after.player.clone();
    set_up.words = after.words.clone();
    set_up.side = after.side;
    for (column, &number) in after.numbers.iter().enumerate() {
        let store = Store::column(kind, column);
        if !scenario.changes(store) {
            set_up.numbers[column] = number;
        }
    }
    for tag in before.tags.symmetric_difference(&after.tags) {
        if scenario.changes_tag(tag) {
            continue;
        } else if after.tags.contains(tag) {
            set_up.tags.insert(tag.clone());
        } else {
            set_up.tags.remove(tag);
        }
    }
}
