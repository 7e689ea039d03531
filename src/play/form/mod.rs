//! A set-up as keys with typed values. The set-up forms, `set` and `add` all go through it.

mod card;
mod faults;
mod values;

pub(crate) use self::{
    card::Card,
    faults::{AtKey, Checked, Fault, Faults},
    values::{
        Named, Number, Scalar, YES_NO, check_name, check_spell_name, keyword, optional, shown,
        yes_no, yes_or_no,
    },
};
use crate::{
    play::{Ask, Choice, Verb},
    refusal::{Result, require},
    tables::Tables,
    text::{
        args::{
            Args, Word, {self},
        },
        matching, phrase,
    },
};

pub(crate) const SET: Verb = Verb::ruling("set NAME KEY VALUE", "correct a figure's sheet");
pub(crate) const ADD: Verb = Verb::ruling("add NAME KEY VALUE...", "add a late arrival");

#[derive(Debug)]
pub(crate) struct Field {
    pub key: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    pub input: Input,
}

impl Field {
    pub(crate) const fn new(
        key: &'static str,
        label: &'static str,
        input: Input,
        help: &'static str,
    ) -> Self {
        Self {
            key,
            label,
            help,
            input,
        }
    }

    pub(crate) fn choices(&self, tables: &Tables) -> Vec<Choice> {
        match self.input {
            Input::Name | Input::Numbers => Vec::new(),
            Input::Word(words) => words.iter().map(Choice::new).collect(),
            Input::KnownName(known) | Input::Listed(known) | Input::List(known) => known(tables),
        }
    }

    /// A value from a form, as `set` and `add` take it.
    pub(crate) fn words(&self, value: &str) -> String {
        match self.input {
            _ if value.trim().is_empty() => "none".into(),
            Input::Name | Input::KnownName(_) | Input::Listed(_) => args::argument(value.trim()),
            _ => value.to_owned(),
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Input {
    Name,
    /// Any name, with some to suggest.
    KnownName(fn(&Tables) -> Vec<Choice>),
    Numbers,
    /// One of a few fixed words.
    Word(&'static [&'static str]),
    /// One entry of a table.
    Listed(fn(&Tables) -> Vec<Choice>),
    /// Several entries, with commas between them.
    List(fn(&Tables) -> Vec<Choice>),
}

/// What a card describes: a kind of figure, or a game's settings.
#[derive(Debug)]
pub(crate) struct Role {
    pub noun: &'static str,
    pub fields: &'static [Field],
}

/// A part of a set-up that can be read and changed key by key.
pub(crate) trait Form: Default {
    const ROLE: &Role;

    /// Empty where nothing is set.
    fn get(&self, key: &str) -> String;

    /// `none` clears, or restores the default.
    fn set(&mut self, key: &str, value: &mut Args, tables: &Tables) -> Result;

    fn card(&self) -> Card {
        Card {
            role: Self::ROLE,
            values: Self::ROLE
                .fields
                .iter()
                .map(|field| self.get(field.key))
                .collect(),
        }
    }

    fn from_card(card: &Card, tables: &Tables) -> Checked<Self> {
        let mut form = Self::default();
        for (field, value) in card
            .entries()
            .filter(|(field, value)| field.key != "name" || !value.trim().is_empty())
        {
            let words = field.words(value);
            let mut value = Args::new(&words);
            form.set(field.key, &mut value, tables)
                .and_then(|()| value.finish())
                .at(field.key)?;
        }
        Ok(form)
    }

    /// Applies `KEY VALUE KEY VALUE...` and returns the keys.
    fn edit(&mut self, args: &mut Args, tables: &Tables) -> Result<Vec<&'static str>> {
        let keys: Vec<_> = Self::ROLE.fields.iter().map(|field| field.key).collect();
        let what = format!("a key of a {}", Self::ROLE.noun);
        let mut edited = Vec::new();
        while !args.is_empty() {
            let key = keys[matching::pick(&args.word(&what)?.text, &keys, &what)?];
            let is_key = |word: &Word| keys.iter().any(|key| word.is(key));
            let mut value = args.until(is_key, &format!("a value for {key}"))?;
            self.set(key, &mut value, tables)?;
            value.finish()?;
            edited.push(key);
        }
        Ok(edited)
    }

    /// The rest of a `set` line: at least one key.
    fn correct(&mut self, args: &mut Args, tables: &Tables) -> Result<Vec<&'static str>> {
        require!(
            !args.is_empty(),
            "Give a key and its value: {}.",
            phrase::or(Self::ROLE.fields.iter().map(|field| field.key))
        );
        self.edit(args, tables)
    }

    /// The rest of an `add` line.
    fn newcomer(args: &mut Args, tables: &Tables) -> Result<Self> {
        let mut form = Self::default();
        form.set("name", &mut args.until(|_| true, "a name")?, tables)?;
        form.edit(args, tables)?;
        Ok(form)
    }
}

/// The arguments of `set`, for completion.
pub(crate) fn ask_key(role: &Role) -> Ask {
    Ask::pick(
        "Correct what?",
        role.fields
            .iter()
            .map(|field| Choice::new(field.key).note(field.help)),
    )
}

pub(crate) fn ask_value(role: &Role, tables: &Tables, mut earlier: Args) -> Ask {
    let key = earlier.word("").and_then(|_| earlier.word(""));
    let field = role
        .fields
        .iter()
        .find(|field| key.as_ref().is_ok_and(|key| key.is(field.key)));
    Ask::pick(
        "To what?",
        field.map(|field| field.choices(tables)).unwrap_or_default(),
    )
    .or_typed()
}
