//! Playing the open game, and showing things of it.

use anyhow::{Result, ensure};

use super::papers;
use crate::{
    play::{Answer, Choice, Interview, Question, Stop, Wants},
    session::{Command, Deed, Outcome, Query, Response},
    text::{Text, phrase},
    tui::{
        app::App,
        dialog::{Dialog, LogView, Picker, Reader, SheetForm},
        intent::{Guide, Intent, Paper, PlayIntent, Showing},
        play::Play,
        widget::{self, Paragraph},
    },
};

impl App {
    pub(super) fn update_play(&mut self, intent: PlayIntent) -> Result<()> {
        match intent {
            PlayIntent::Do(command, typed) => self.obey(command, typed)?,
            PlayIntent::Guide(guide) => self.guide(guide)?,
            PlayIntent::Look(look) => self.play()?.look_at(look),
            PlayIntent::Show(showing) => self.dialog = show(self.play()?, showing)?,
            PlayIntent::AskWhereToWrite(paper) => self.ask_where_to_write(paper)?,
            PlayIntent::Write(paper, path) => self.write(paper, &path)?,
        }
        Ok(())
    }

    fn obey(&mut self, command: Command, typed: Text) -> Result<()> {
        if let Outcome::Stepped {
            announcement: Some(news),
            ..
        } = self.play()?.apply(command, typed)?
        {
            let cards = vec![
                Paragraph::Handouts(news.handouts),
                Paragraph::Text(news.note),
            ];
            self.open(Reader::new(news.title, cards));
        }
        Ok(())
    }

    /// Puts the verb's next question, or does it if there is none.
    fn guide(&mut self, guide: Guide) -> Result<()> {
        let play = self.play()?;
        let interview = &mut Interview::Screen(guide.given.iter());
        let Question { text, wants } = match play.session.position().ask(guide.verb, interview) {
            Ok(command) => return self.obey(command, Text::default()),
            Err(Stop::Refused(refusal)) => return Err(refusal.into()),
            Err(Stop::Wanted(question)) => *question,
        };
        match wants {
            Wants::Spot(spot) => play.start_placing(text, spot, Some(guide)),
            Wants::Card(card) => self.open(SheetForm::new(text, card, guide)),
            mut wants => {
                if let Wants::One(choices) = &mut wants {
                    play.prefer_pointed(choices);
                    let any_offered = choices.iter().any(|choice| choice.offered);
                    ensure!(any_offered, "{text} There is nobody and nothing to choose.");
                }
                self.open(Picker::new(Question { text, wants }, move |given| {
                    guide.with(given)
                }));
            }
        }
        Ok(())
    }
}

fn show(play: &mut Play, showing: Showing) -> Result<Option<Dialog>> {
    let history = play.session.history();
    Ok(Some(match showing {
        Showing::Outcomes => outcomes(play).into(),

        Showing::Log | Showing::Search => LogView::new(history, showing == Showing::Search).into(),
        Showing::Odds => odds(play)?.into(),
        Showing::Sheets => papers::reader(Paper::Sheets, history).into(),
        Showing::Recap => Reader::of_text("Recap", Query::Recap.answer(history)).into(),
        Showing::Report => papers::reader(Paper::Report, history).into(),
        Showing::Menu => Picker::menu("What works now", play.menu()).into(),
        Showing::Help => Reader::new("Help", play.help()).into(),
        Showing::Big => {
            play.big = !play.big;
            return Ok(None);
        }
        Showing::CommandLine => {
            play.start_typing();
            return Ok(None);
        }
    }))
}

/// Any of the roll's outcomes, or of the prompt's choices, in a list that can be filtered.
fn outcomes(play: &Play) -> Picker {
    let respond = |response| Intent::from(Command::Step(Deed::Respond(response)));
    if play.odds.is_empty() {
        let answers = (0..).map(|index| respond(Response::Answer(Answer::One(index))));
        return Picker::menu(
            &play.prompt.text,
            play.prompt.asks.choices().iter().cloned().zip(answers),
        );
    }
    let mut entries = Vec::new();
    for odds in &play.odds {
        let choice = Choice::new(&odds.outcome).note(format!("on {}", phrase::runs(&odds.faces)));
        entries.push((choice, respond(Response::Ruled(odds.faces[0]))));
    }
    Picker::menu("Rule which outcome, without a die?", entries)
}

fn odds(play: &Play) -> Result<Reader> {
    let mut paragraphs = Vec::new();
    if !play.odds.is_empty() {
        paragraphs.push(Paragraph::Heading(play.prompt.text.clone()));
        paragraphs.push(Paragraph::Bars(widget::labelled(&play.odds)));
    }
    paragraphs.extend(Paragraph::of_outlooks(play.session.game().outlook()));
    ensure!(!paragraphs.is_empty(), "There are no odds to give here.");
    Ok(Reader::new("Odds", paragraphs))
}
