//! Playing the open game, and showing things of it.

use anyhow::{Result, ensure};

use super::documents;
use crate::{
    play::{Answer, Choice, Interview, NotReady, Question, Wants},
    session::{Applied, Command, Query, Response, Step},
    text::{Text, phrase},
    tui::{
        app::App,
        dialog::{Dialog, LogView, Picker, Reader, SheetForm, WrongKey},
        intent::{Document, Intent, PendingAction, PlayIntent, ShowIntent},
        panel,
        play::Play,
        widget::{self, Paragraph},
    },
};

impl App {
    pub(super) fn update_play(&mut self, intent: PlayIntent) -> Result<()> {
        match intent {
            PlayIntent::Do(command, typed) => self.obey(command, typed)?,
            PlayIntent::Ask(pending) => self.ask_next(pending)?,
            PlayIntent::WrongKey(key, why) => self.open(WrongKey { key, why }),
            PlayIntent::Viewport(viewport) => self.play()?.set_viewport(viewport),
            PlayIntent::Show(intent) => self.dialog = show(self.play()?, intent)?,
            PlayIntent::AskWhereToWrite(document) => self.ask_where_to_write(document)?,
            PlayIntent::Write(document, path) => self.write(document, &path)?,
        }
        Ok(())
    }

    fn obey(&mut self, command: Command, typed: Text) -> Result<()> {
        if let Applied::Stepped {
            announcement: Some(news),
            ..
        } = self.play()?.apply(command, typed)?
        {
            let cards = vec![Paragraph::Cards(news.cards), Paragraph::Text(news.note)];
            self.open(Reader::new(news.title, cards));
        }
        Ok(())
    }

    /// Puts the verb's next question, or does it if there is none.
    fn ask_next(&mut self, pending: PendingAction) -> Result<()> {
        let play = self.play()?;
        let interview = &mut Interview::Screen(pending.given.iter());
        let Question { text, wants } = match play.session.position().ask(pending.verb, interview) {
            Ok(command) => return self.obey(command, Text::default()),
            Err(NotReady::Refused(refusal)) => return Err(refusal.into()),
            Err(NotReady::Wanted(question)) => *question,
        };
        match wants {
            Wants::Spot(spot) => play.start_placing(text, spot, Some(pending)),
            Wants::Form(form) => self.open(SheetForm::new(text, form, pending)),
            mut wants => {
                if let Wants::One(choices) = &mut wants {
                    play.prefer_pointed(choices);
                    let any_offered = choices.iter().any(|choice| choice.offered);
                    ensure!(any_offered, "{text} There is nobody and nothing to choose.");
                }
                self.open(Picker::new(Question { text, wants }, move |given| {
                    pending.with(given)
                }));
            }
        }
        Ok(())
    }
}

fn show(play: &mut Play, intent: ShowIntent) -> Result<Option<Dialog>> {
    let history = play.session.history();
    Ok(Some(match intent {
        ShowIntent::Outcomes => outcomes(play).into(),

        ShowIntent::Log | ShowIntent::Search => {
            LogView::new(history, intent == ShowIntent::Search).into()
        }
        ShowIntent::Odds => odds(play)?.into(),
        ShowIntent::Sheets => documents::reader(Document::Sheets, history).into(),
        ShowIntent::Recap => Reader::of_text("Recap", Query::Recap.answer(history)).into(),
        ShowIntent::Report => documents::reader(Document::Report, history).into(),
        ShowIntent::Briefing => documents::briefing(history).into(),
        ShowIntent::Page => return Ok(panel::page(history.game()).map(Dialog::from)),
        ShowIntent::Menu => Picker::menu("What works now", play.menu()).into(),
        ShowIntent::Help => Reader::new("Help", play.help()).into(),
        ShowIntent::Big => {
            play.big = !play.big;
            return Ok(None);
        }
        ShowIntent::CommandLine => {
            play.start_typing();
            return Ok(None);
        }
    }))
}

/// Any of the roll's outcomes, or of the prompt's choices, in a list that can be filtered.
fn outcomes(play: &Play) -> Picker {
    let respond = |response| Intent::from(Command::Step(Step::Respond(response)));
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
