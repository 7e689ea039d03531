//! The log, as a referee would keep it.

use super::{
    board::{Board, Hand, Holder, Store},
    caption::{Caption, visibility},
    definition::Scenario,
    machine::{Happening, Machine, Observer, Overrun, Place, Said},
    script::{Clause, Directive, Fragment, Template},
    words,
};
use crate::{
    dice::Total,
    play::{Entry, EntryKind, Log, Visibility, When, winners},
    text::{Text, phrase},
};

/// How much of an `After the game` that ran away is kept.
const ENTRIES_BEFORE_A_LIMIT: usize = 100;

pub(super) struct Narrator<'a> {
    scenario: &'a Scenario,
    log: &'a mut Log,
    /// Words that wait for a table's result to finish their sentence.
    lead_in: &'a mut Option<Text>,
    /// Of the roll that began this, until an entry has taken its dice.
    caption: Option<Caption>,
    /// Of the clause being played.
    visibility: Visibility,
    /// Whether the step's own words beside this clause tell what it does.
    goes_without_saying: bool,
    /// Whether a table's row has begun, and has said nothing yet.
    awaits_result: bool,
    /// The entry with that row's words, which the step's next words may finish.
    result: Option<usize>,
    /// A deck that has run out. That is told after its last card.
    emptied: Option<(usize, Visibility)>,
}

impl Observer for Narrator<'_> {
    fn see(&mut self, happening: Happening, machine: &Machine) {
        let (scenario, board) = (self.scenario, &machine.board);
        let name = |holder: Holder| &board.profile(holder).name;
        match happening {
            Happening::Reached(at) => self.reach(at),
            Happening::MovedOn => self.settle(|caption| caption.if_nothing),
            Happening::Said(at, said) => self.tell(at, said, machine),
            Happening::Title(title) => {
                self.write(EntryKind::Marker, title.to_string(), None, board)
            }
            Happening::Changed { store, hand, from } => self.change(store, hand, from, board),
            Happening::Tagged(..) | Happening::Spawned(_) if self.goes_without_saying => {}
            Happening::Tagged(seat, tag) | Happening::Untagged(seat, tag) => {
                let (figure, is_on) = (
                    Holder::Figure(seat),
                    matches!(happening, Happening::Tagged(..)),
                );
                self.note(
                    words::marking(name(figure), tag, is_on),
                    Some(figure),
                    board,
                );
            }
            Happening::Given(holder, item) => {
                self.note(words::gift(name(holder), item), Some(holder), board)
            }
            // After the game, the winners are told together.
            Happening::Won(_) if machine.has_ended() => {}
            Happening::Won(winner) => {
                self.note(format!("{} wins.", name(winner)), Some(winner), board)
            }
            Happening::NextNamed(next) => {
                self.note(format!("The next scenario is {next}."), None, board)
            }
            Happening::Row { .. } => (self.awaits_result, self.result) = (true, None),
            Happening::AllReturn { table } => self.emptied = Some((table, self.visibility)),
            Happening::SystemSaid(entries, hand) => self.repeat(entries, hand, board),
            Happening::Spawned(seat) => {
                self.note(words::arrival(name(Holder::Figure(seat))), None, board)
            }
            Happening::NoRoomToSpawn(template) => {
                let name = match template {
                    Template::Row(row) => &scenario.start.figures[*row].name,
                    Template::Creature(name) => name,
                };
                let text = format!(
                    "No new {name}: the limit is {} figures.",
                    crate::limits::FIGURES
                );
                self.write(EntryKind::Warning, text, None, board);
            }
            Happening::TimerSet(timer) => {
                let text = format!(
                    "A timer is set for {} {}.",
                    scenario.turn_word.one(),
                    timer.due
                );
                self.note(text, timer.rest.scope.hand.it(), board);
            }
            Happening::TurnBegan(turn) => drop(self.log.begin(scenario.turn_word.when(turn))),
            Happening::GameEnded => {
                self.drop_lead_in(board);
                self.caption
                    .take_if(|caption| caption.visibility == Visibility::Public);
                self.settle(|caption| caption.if_unsettled);
                self.log.mark(When::Aftermath, "The game ends.");
                self.visibility = Visibility::Public;
            }
            Happening::CutShort(overrun) => self.cut_short(overrun),
            Happening::GameOver => self.close(board),
        }
    }
}

impl<'a> Narrator<'a> {
    pub(super) fn new(
        scenario: &'a Scenario,
        machine: &Machine,
        log: &'a mut Log,
        lead_in: &'a mut Option<Text>,
        caption: Option<Caption>,
    ) -> Self {
        let asking = machine
            .place()
            .map(|at| visibility(at, at.current(scenario)));
        Self {
            scenario,
            log,
            lead_in,
            caption,
            visibility: asking.unwrap_or(Visibility::Public),
            // A row's words may have waited for dice of their own.
            awaits_result: machine.place().is_some_and(|at| at.scope.depth > 0),
            goes_without_saying: false,
            result: None,
            emptied: None,
        }
    }

    /// Play has stopped at a question.
    pub(super) fn finish(mut self) {
        self.settle(|caption| caption.if_unsettled);
    }

    fn add(&mut self, kind: EntryKind, text: impl Into<Text>, visibility: Visibility) {
        self.log.add(kind, text);
        if visibility != Visibility::Public {
            self.log.seen(visibility);
        }
    }

    /// Logs the roll by itself, if no entry has taken its dice.
    fn settle(&mut self, words: fn(Caption) -> String) {
        if let Some(caption) = self.caption.take() {
            let visibility = caption.visibility;
            self.add(EntryKind::Event, words(caption), visibility);
        }
        if let Some((table, visibility)) = self.emptied.take() {
            let table = &self.scenario.tables[table];
            let text = format!("That was the last of {}, so all return.", table.label);
            let visibility = if table.is_secret {
                Visibility::Secret
            } else {
                visibility
            };
            self.add(EntryKind::Event, text, visibility);
        }
    }

    fn note(&mut self, text: String, names: Option<Holder>, board: &Board) {
        self.write(EntryKind::Event, text, names, board);
    }

    /// `names` is the figure or the side that the text names.
    fn write(&mut self, kind: EntryKind, mut text: String, names: Option<Holder>, board: &Board) {
        self.drop_lead_in(board);
        if let Some(caption) = self.caption.take() {
            let would_leak =
                caption.visibility != Visibility::Public && self.visibility == Visibility::Public;
            if caption.stands_alone
                || would_leak
                || !matches!(kind, EntryKind::Event | EntryKind::Result)
            {
                self.add(EntryKind::Event, caption.if_unsettled, caption.visibility);
            } else if let Some(title) = caption.title {
                text = format!("{title}: {text}");
            } else if let Some(whose) = caption
                .whose
                .filter(|&whose| !is_named(whose, names, board))
            {
                text = format!("{}: {text}", board.profile(whose).name);
            }
        }
        self.add(kind, text, self.visibility);
    }

    /// Words that no result has finished are told as they are.
    fn drop_lead_in(&mut self, board: &Board) {
        if let Some(words) = self.lead_in.take() {
            self.note(words.to_string(), None, board);
        }
    }

    fn reach(&mut self, at: &Place) {
        let (before, clause) = (at.previous(self.scenario), at.current(self.scenario));
        if before.is_some_and(is_table_roll) {
            self.awaits_result = false;
            if let Some(words) = self.lead_in.take() {
                let caption = self.caption.take();
                let visibility = caption.map_or(self.visibility, |caption| caption.visibility);
                self.add(EntryKind::Event, format!("{words} nothing."), visibility);
            }
        }
        self.visibility = visibility(at, clause);
        self.goes_without_saying = match clause.map(|clause| &clause.directive) {
            Some(Directive::Spawn(_)) => at.following(self.scenario).is_some_and(says_it),
            Some(Directive::Tag(tag)) => before.is_some_and(|words| {
                says_it(words) && words.written.contains(&format!("[figure] is {tag}"))
            }),
            _ => false,
        };
    }

    fn tell(&mut self, at: &Place, said: &Said, machine: &Machine) {
        let (scenario, board) = (self.scenario, &machine.board);
        let clause = &scenario.step(at.step).clauses[said.clause];
        let mut text = words::sentence(scenario, board, at, said).to_string();
        let leads_in = at.following(scenario).is_some_and(is_table_roll)
            && !text.ends_with(['.', '?', '!'])
            && !clause.names_hidden;

        if at.previous(scenario).is_some_and(is_table_roll)
            && carries_on(clause)
            && let Some(entry) = self
                .result
                .take()
                .and_then(|index| self.log.entries.get_mut(index))
            && entry.visibility == self.visibility
        {
            let start = entry.text.trim_end_matches('.');
            let headline = entry
                .headline
                .as_deref()
                .unwrap_or(start)
                .trim_end_matches('.');
            let so_far = format!("{headline} {text}");
            entry.text = format!("{start} {text}{}", if leads_in { "..." } else { "" }).into();
            entry.headline = Some(phrase::brief(&so_far).into());
            *self.lead_in = leads_in.then(|| entry.text.trim_end_matches('.').into());
            return;
        }
        if let Some(lead_in) = self.lead_in.take() {
            let has_ending = machine.clause(scenario).is_some_and(carries_on);
            let is_whole =
                text.starts_with(char::is_uppercase) && text.ends_with('.') && !has_ending;
            let link = if is_whole && lead_in.ends_with(char::is_alphanumeric) {
                ":"
            } else {
                ""
            };
            text = format!("{lead_in}{link} {text}");
            if !has_ending && !leads_in {
                text = phrase::sentence(&text);
            }
            if let Some(caption) = &mut self.caption {
                caption.title = None;
            }
        }
        if leads_in {
            if let Some(caption) = &mut self.caption {
                caption.if_unsettled = format!("{text}...");
            }
            *self.lead_in = Some(text.into());
            return;
        }
        let (statement, question) = words::statement_and_question(&text);
        if !statement.is_empty() {
            let is_closing = machine.has_ended() && self.visibility == Visibility::Public;
            let kind = if is_closing {
                EntryKind::Result
            } else {
                EntryKind::Event
            };
            let names = said.hand.it().filter(|_| says_it(clause));
            self.write(kind, statement.to_owned(), names, board);
            self.log.headline(phrase::brief(statement));
            if self.awaits_result {
                self.result = Some(self.log.entries.len() - 1);
            }
        }
        if !question.is_empty() {
            self.write(EntryKind::Question, question.to_owned(), None, board);
        }
    }

    fn change(&mut self, store: Store, hand: Hand, from: Total, board: &Board) {
        let (scenario, owner) = (self.scenario, board.owner(store, hand));
        let register = scenario.register(store);
        if let (Store::SideColumn(_), None, Some(name)) = (store, owner, board.name_of(hand))
            && scenario.rulebook().is_none()
        {
            let text = format!("{name} has no side, so nobody's {} changes.", register.name);
            return self.write(EntryKind::Warning, text, None, board);
        }
        if register.hidden && !scenario.has_secrets {
            if let Some(caption) = &mut self.caption {
                let whose = owner.map(|owner| format!(" for {}", board.profile(owner).name));
                caption.if_nothing =
                    format!("A hidden number changes{}.", whose.unwrap_or_default());
                caption.if_unsettled.clone_from(&caption.if_nothing);
                if caption.visibility == Visibility::Public {
                    caption.visibility = Visibility::Private;
                }
            }
        } else if board.value(store, hand) != from {
            if register.hidden {
                self.visibility = Visibility::Secret;
            }
            self.note(
                words::change(scenario, board, store, hand, from),
                owner,
                board,
            );
        }
    }

    fn repeat(&mut self, entries: &[Entry], hand: Hand, board: &Board) {
        for entry in entries {
            self.write(entry.kind, entry.text.to_string(), hand.it(), board);
            if let Some(headline) = &entry.headline {
                self.log.headline(headline.clone());
            }
        }
    }

    fn cut_short(&mut self, overrun: Overrun) {
        self.settle(|caption| caption.if_unsettled);
        self.log.entries.truncate(ENTRIES_BEFORE_A_LIMIT);
        *self.lead_in = None;
        let text = format!("{overrun} The rest of After the game is skipped.");
        self.log.add(EntryKind::Warning, text);
    }

    fn close(&mut self, board: &Board) {
        self.settle(|caption| caption.if_nothing);
        let result = winners::in_words(&board.winner_names());
        // A scenario's own "Red wins, with 7 points." says it already.
        let tells_it = |entry: &Entry| {
            entry.kind == EntryKind::Result && entry.text.starts_with(result.trim_end_matches('.'))
        };
        let is_told = self.log.entries.iter().any(tells_it);
        if !board.winners.is_empty() && !is_told {
            winners::tell(EntryKind::Result, &board.winner_names(), self.log);
        }
        self.log.say("The game is over.");
    }
}

/// A figure's side stands for it.
fn is_named(whose: Holder, named: Option<Holder>, board: &Board) -> bool {
    named == Some(whose)
        || named.is_some() && named == board.side_of(Hand::of(whose)).map(Holder::Side)
}

fn says_it(clause: &Clause) -> bool {
    matches!(&clause.directive, Directive::Say(words) if words.contains(&Fragment::It))
}

fn is_table_roll(clause: &Clause) -> bool {
    matches!(clause.directive, Directive::Roll(_))
}

/// Whether they are words that begin no sentence of their own.
fn carries_on(clause: &Clause) -> bool {
    let Directive::Say(fragments) = &clause.directive else {
        return false;
    };
    matches!(fragments.first(), Some(Fragment::Words(words)) if words.starts_with(char::is_lowercase))
}
