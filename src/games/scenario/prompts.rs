//! The question that a scenario is waiting on, in words.

use super::{
    definition::Scenario,
    machine::{Awaited, Machine, Period},
    narrator,
    script::{Clause, Directive, GroupUse, Shift},
};
use crate::{
    dice::Dice,
    play::{Asks, Choice, Prompt, Seat},
    text::{Text, phrase},
};

struct Asker<'a> {
    scenario: &'a Scenario,
    machine: &'a Machine,
    /// The step's last sentence.
    said: Option<Text>,
    clause: Option<&'a Clause>,
}

pub(super) fn prompt(scenario: &Scenario, machine: &Machine) -> Prompt {
    let said = machine.bookmark().and_then(|at| {
        Some(narrator::sentence(
            scenario,
            &machine.board,
            at.step,
            at.said.as_ref()?,
        ))
    });
    let asker = Asker {
        scenario,
        machine,
        said,
        clause: machine.clause(scenario),
    };
    let prompt = match &machine.awaited {
        Awaited::Roll(dice) => asker.roll(dice.clone()),
        Awaited::Pick(among) => asker.pick(among),
        Awaited::Who(among) => {
            let asks = Asks::One {
                choices: asker.figures(among),
                default: None,
            };
            Prompt::new("scenario.who", asker.question("Who"), asks)
        }
        Awaited::Which(among) => {
            let asks = Asks::Several {
                choices: asker.figures(among),
                default: Vec::new(),
            };
            Prompt::new("scenario.which", asker.question("Which figures"), asks)
        }
        Awaited::Branch => asker.choose(),
        Awaited::Number => asker.number(),
        Awaited::Players => asker.play(),
        Awaited::Nothing => Prompt::over(),
    };
    match machine.hand() {
        Some(seat) => prompt.about(&machine.board.figures[seat].name),
        None => prompt,
    }
}

/// The odds name a table's rows only once its modifier is known.
fn modifier_note(clause: &Clause) -> String {
    let roll = clause.operand();
    match &clause.directive {
        Directive::Roll {
            shift: Shift::Written(amount),
            ..
        } if amount.has_dice() => {
            format!("The dice alone: {roll} is worked out after.")
        }
        _ => format!("The dice alone: the odds already allow for {roll}."),
    }
}

impl Asker<'_> {
    fn directive(&self) -> Option<&Directive> {
        self.clause.map(|clause| &clause.directive)
    }

    /// The step's last sentence, or else `plain` with the table and the figure.
    fn question(&self, plain: &str) -> String {
        if let Some(said) = &self.said {
            return said.to_string();
        }
        let at = self.machine.bookmark();
        let table = self
            .scenario
            .tables
            .iter()
            .find(|table| Some(table.by_hand) == at.map(|at| at.step));
        if let Some(table) = table {
            return format!("{plain} rolls on {}?", table.name);
        }
        let question = format!("{plain}{}?", narrator::for_whom(self.machine));
        match self
            .clause
            .filter(|clause| !clause.secret)
            .map(Clause::operand)
        {
            None | Some("" | "figure") => question,
            Some(group) => format!("{question} ({group})"),
        }
    }

    fn roll(&self, dice: Dice) -> Prompt {
        let (machine, for_whom) = (self.machine, narrator::for_whom(self.machine));
        let mut notes = Vec::new();
        let mut order = format!("Roll {dice}{for_whom}");
        match self
            .clause
            .filter(|clause| !clause.secret)
            .map(|clause| (clause, &clause.directive))
        {
            Some((_, Directive::Say(sentence))) => {
                let words = narrator::filled_in(sentence, &machine.board, machine.hand(), &[]);
                notes.push(words.to_string());
            }
            Some((clause, Directive::Roll { table, .. } | Directive::Draw { table })) => {
                let table = &self.scenario.tables[*table];
                order = format!("Roll {dice} on {}{for_whom}", table.name);
                if clause.operand().len() > table.name.len() {
                    notes.push(modifier_note(clause));
                }
            }
            Some((clause, Directive::If { .. } | Directive::While(_))) => {
                notes.push(format!("The test: {}", clause.operand()));
            }
            Some((clause, _)) => notes.push(phrase::capitalised(&clause.written)),
            None => {}
        }
        notes.extend(self.sequel());
        let text = match (&self.said, self.answered_by()) {
            (None, _) => order,
            (Some(said), None) => format!("{} {order}", phrase::sentence(said)),
            (Some(said), Some(answer)) => {
                notes.push(format!("{said} {answer}."));
                order
            }
        };
        Prompt::new("scenario.roll", text, Asks::Roll(dice)).notes(notes)
    }

    /// The answer that the GM has given, if the step's last sentence was a question.
    fn answered_by(&self) -> Option<String> {
        let at = self.machine.bookmark()?;
        let clauses = &self.scenario.step(at.step).clauses;
        let (said, since) = clauses[at.said.as_ref()?.clause..at.clause].split_first()?;
        if !said.is_question() {
            return None;
        }
        let (board, hand) = (&self.machine.board, at.around.hand);
        match since.first()?.directive {
            _ if since[1..]
                .iter()
                .any(|clause| clause.directive.changes_hand()) =>
            {
                None
            }
            Directive::Ask(store) if !self.scenario.register(store).hidden => {
                Some(board.value(store, hand).to_string())
            }
            Directive::With(GroupUse::Who | GroupUse::Which, _) => {
                Some(board.figures[hand?].name.to_string())
            }
            _ => None,
        }
    }

    /// The words that the step goes on to say, which tell what a roll is for.
    fn sequel(&self) -> Option<String> {
        let at = self.machine.bookmark()?;
        let next = self.scenario.step(at.step).clauses.get(at.clause + 1)?;
        let Directive::Say(sentence) = &next.directive else {
            return None;
        };
        let (lead, hand) = match self.directive()? {
            Directive::If { .. } | Directive::While(_) => ("If so", at.around.hand),
            Directive::Later(_) | Directive::Repeat(_) => ("Then", at.around.hand),
            Directive::With(..) => ("Then", None),
            _ => return None,
        };
        let words = narrator::filled_in(sentence, &self.machine.board, hand, &[]);
        Some(format!("{lead}: {words}"))
    }

    fn pick(&self, among: &[Seat]) -> Prompt {
        let mut prompt = self.roll(Dice::over(among.len()));
        let figures = &self.machine.board.figures;
        let faces = among
            .iter()
            .zip(1..)
            .map(|(&seat, face)| format!("{face} {}", figures[seat].name));
        prompt.notes.insert(0, phrase::commas(faces));
        prompt
    }

    /// A figure keeps its number all game.
    fn figures(&self, among: &[Seat]) -> Vec<Choice> {
        let choice = |&seat: &Seat| {
            let figure = &self.machine.board.figures[seat];
            Choice::new(&figure.name)
                .note(phrase::joined(&figure.tags, ", "))
                .numbered(seat + 1)
        };
        among.iter().map(choice).collect()
    }

    fn choose(&self) -> Prompt {
        let mut choices = Vec::new();
        if let Some(Directive::Choose(branches)) = self.directive() {
            for branch in branches {
                let opening = self.scenario.step(branch.step).clauses.first();
                let words = match opening.map(|clause| &clause.directive) {
                    Some(Directive::Say(sentence)) => {
                        narrator::filled_in(sentence, &self.machine.board, self.machine.hand(), &[])
                    }
                    _ => Text::default(),
                };
                let note = words.split_once(':').map_or("", |(_, note)| note.trim());
                choices.push(Choice::new(&branch.name).note(note));
            }
        }
        Prompt::new(
            "scenario.choose",
            self.question("Which"),
            Asks::One {
                choices,
                default: None,
            },
        )
    }

    fn number(&self) -> Prompt {
        let Some(&Directive::Ask(store)) = self.directive() else {
            return Prompt::over();
        };
        let (board, hand) = (&self.machine.board, self.machine.hand());
        let plain = format!(
            "What is {}?",
            narrator::store_name(self.scenario, board, store, hand)
        );
        let asks = Asks::Number {
            default: board.value(store, hand),
        };
        let Some(said) = &self.said else {
            return Prompt::new("scenario.number", plain, asks);
        };
        // The scenario's words need no help if they ask, and leave no doubt about whom.
        let names_whom = hand.is_none_or(|seat| said.contains(&*board.figures[seat].name));
        let prompt = Prompt::new("scenario.number", &**said, asks);
        if said.ends_with('?') && names_whom {
            prompt
        } else {
            prompt.notes([plain])
        }
    }

    fn play(&self) -> Prompt {
        let turn = self.machine.turn;
        let text = match (&self.said, self.machine.period) {
            (Some(said), _) => said.to_string(),
            (None, Period::SetUp) => "The players set up".to_owned(),
            (None, Period::AfterTheGame) => "The players finish".to_owned(),
            (None, _) => format!("The players play turn {turn}"),
        };
        let next = if self.clause.is_some() {
            "the next step".into()
        } else {
            format!("the end of turn {turn}")
        };
        let events = self.scenario.events();
        let numbered = events
            .iter()
            .zip(1..)
            .map(|(event, number)| format!("[{number}]\u{a0}{}", event.text));
        let prompt = Prompt::new("scenario.play", text, Asks::Wait { next });
        if events.is_empty() {
            prompt
        } else {
            prompt.notes([format!("When: {}", phrase::joined(numbered, "  "))])
        }
    }
}
