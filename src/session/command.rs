//! What a typed line means at the present prompt.

use strum::{Display, IntoStaticStr, VariantArray, VariantNames};

use crate::{
    dice::{Dice, Face},
    games::Game,
    play::{Answer, Asks, Choice, Log, Prompt, Verb},
    refusal::{Refusal, Result, refusal, require},
    tables::Tables,
    text::{args::Args, keyword::Keyword, matching, phrase},
};

/// The commands of every game.
pub(crate) const COMMON: &[Verb] = &[
    Verb::action(
        "go [ANSWER]",
        "take the default or your answer, then roll on",
    ),
    Verb::action("undo", "take back one step"),
    Verb::action("redo", "play an undone step again"),
    Verb::action("rewind STEP", "undo back to a numbered step"),
    Verb::action("note TEXT", "add a note to the log"),
    Verb::action("roll DICE", "roll any dice into the log: 7d6, d%, 2d6+1"),
    Verb::action("odds", "the chances of this roll and beyond"),
    Verb::action("recap", "where the game stands"),
    Verb::action("log", "the game so far, with step numbers"),
    Verb::action("help", "the commands that work now"),
];

/// A question about the game, which is not a step.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Query {
    Help,
    Odds,
    Recap,
    Log,
}

impl Keyword for Query {
    const WHAT: &str = "a question";
}

pub(crate) enum Command<'a> {
    Undo,
    Redo,
    Rewind(usize),
    Query(Query),
    Play(Play<'a>),
}

/// A command that makes a step.
pub(crate) enum Play<'a> {
    Respond(Response<'a>),
    /// The response, and then the computer rolls on.
    Go(Response<'a>),
    Act(&'static Verb, Args<'a>),
    Note(&'a str),
    Tray(Dice),
}

/// A response to the prompt.
pub(crate) enum Response<'a> {
    ComputerRoll,
    Faces(Vec<Face>),
    /// An outcome taken without a die, by a face that gives it.
    Ruled(Face),
    /// A roll in some form of the game's own, such as a bearing.
    Otherwise(&'a str),
    Answer(Answer),
}

impl<'a> Command<'a> {
    /// An option spelt in full beats an action, and an action spelt in full beats a prefix.
    pub(crate) fn parse(line: &'a str, game: &Game, tables: &Tables) -> Result<Self> {
        let reader = Reader {
            prompt: game.prompt(tables),
            game,
            tables,
        };
        let (word, rest) = line
            .split_once(' ')
            .map_or((line, ""), |(word, rest)| (word, rest.trim()));
        let (word, mut args) = (word.to_lowercase(), Args::new(rest));
        match (word.as_str(), rest) {
            ("undo", "") => return Ok(Self::Undo),
            ("redo", "") => return Ok(Self::Redo),
            ("go", "") => return Ok(Self::Play(Play::Go(reader.default()?))),
            _ => {}
        }
        if let Some(response) = reader.in_full(line) {
            return Ok(Self::Play(Play::Respond(response?)));
        }
        let play = match word.as_str() {
            "go" => Play::Go(
                reader
                    .in_full(rest)
                    .unwrap_or_else(|| reader.by_prefix(rest))?,
            ),
            "note" => Play::Note(
                Some(rest)
                    .filter(|text| !text.is_empty())
                    .ok_or_else(|| refusal!("Type it as: note TEXT"))?,
            ),
            "roll" => Play::Tray(rest.parse()?),
            "undo" | "redo" => {
                return Err(refusal!(
                    "`{word}` moves one step and takes nothing after it. To go far back, use `rewind STEP`."
                ));
            }
            "rewind" => {
                let step = args.whole("a step's number (see `log`)", 0..=999_999_999)?;
                return args.finish().map(|()| Self::Rewind(step));
            }
            _ if let Ok(query) = Query::spelt(line) => return Ok(Self::Query(query)),
            "?" => return Ok(Self::Query(Query::Help)),
            _ => match game
                .verbs()
                .into_iter()
                .find(|(verb, _)| verb.word() == word)
            {
                Some((verb, _)) => Play::Act(verb, args),
                None => Play::Respond(
                    reader
                        .by_prefix(line)
                        .map_err(|refusal| reader.with_nearest_command(refusal, &word))?,
                ),
            },
        };
        Ok(Self::Play(play))
    }
}

struct Reader<'g> {
    prompt: Prompt,
    game: &'g Game,
    tables: &'g Tables,
}

impl Reader<'_> {
    fn default<'a>(&self) -> Result<Response<'a>> {
        let answer = match &self.prompt.asks {
            Asks::Roll(_) => return Ok(Response::ComputerRoll),
            Asks::One {
                default: Some(index),
                ..
            } => Answer::One(*index),
            Asks::Several { default, .. } => Answer::Several(default.clone()),
            Asks::Pair {
                default: Some(default),
                ..
            } => self.pair(default)?,
            Asks::Wait { .. } => Answer::GoOn,
            Asks::One { choices, .. } if choices.is_empty() => {
                return Err(refusal!("{}.", self.prompt.text));
            }
            Asks::One { .. } => {
                return Err(refusal!(
                    "There is no default here. Choose {}.",
                    phrase::or(self.prompt.options())
                ));
            }
            Asks::Pair { form, .. } => {
                return Err(refusal!(
                    "There is no default here. Type two numbers: {form}."
                ));
            }
            Asks::Nothing => {
                return Err(refusal!(
                    "The game is over, though its steps can still be undone."
                ));
            }
        };
        Ok(Response::Answer(answer))
    }

    /// `None` unless the line is beyond doubt meant for the prompt.
    fn in_full<'a>(&self, line: &'a str) -> Option<Result<Response<'a>>> {
        if line.is_empty() {
            return Some(self.default());
        }
        let unquoted = Args::new(line).text();
        let spelt = |names: &[&str]| {
            matching::exact(line, names).or_else(|| matching::exact(&unquoted, names))
        };
        let answer = match &self.prompt.asks {
            Asks::Roll(dice) => {
                if let Some(faces) = dice.read(line) {
                    return Some(faces.map(Response::Faces));
                }
                let odds = self.game.odds(self.tables);
                let outcomes: Vec<_> = odds.iter().map(AsRef::as_ref).collect();
                return match spelt(&outcomes) {
                    Some(index) => Some(Ok(Response::Ruled(odds[index].faces[0]))),
                    None => self.otherwise(line),
                };
            }
            Asks::One { .. } => Answer::One(spelt(&self.prompt.options())?),
            Asks::Several { choices, .. } => match spelt(&self.prompt.options()) {
                Some(index) => Answer::Several(
                    (index < choices.len())
                        .then_some(index)
                        .into_iter()
                        .collect(),
                ),
                None => Answer::Several(names_in_full(line, choices)?),
            },
            Asks::Pair { .. } | Asks::Wait { .. } | Asks::Nothing => return None,
        };
        Some(Ok(Response::Answer(answer)))
    }

    fn otherwise<'a>(&self, line: &'a str) -> Option<Result<Response<'a>>> {
        let numeric = line.starts_with(|c: char| !c.is_alphabetic());
        let trial = numeric.then(|| {
            self.game
                .clone()
                .roll_otherwise(line, &mut Log::new(self.game.when()))
        })??;
        Some(trial.map(|()| Response::Otherwise(line)))
    }

    fn by_prefix<'a>(&self, line: &str) -> Result<Response<'a>> {
        let unquoted = Args::new(line).text();
        let answer = match &self.prompt.asks {
            Asks::Roll(dice) => {
                let odds = self.game.odds(self.tables);
                let what = format!("a face of the {dice}, or an outcome that it can give");
                // Half a number, such as `-3` or `2.5`, is a slip of the finger and never a ruling.
                require!(
                    unquoted.contains(char::is_alphabetic),
                    "\"{}\" is not {what}.",
                    phrase::brief(line)
                );
                return Ok(Response::Ruled(
                    odds[matching::pick(&unquoted, &odds, &what)?].faces[0],
                ));
            }
            Asks::One { choices, .. } => {
                Answer::One(matching::pick(&unquoted, choices, "one of the choices")?)
            }
            Asks::Several { choices, .. } => {
                let (options, mut args, mut picked) =
                    (self.prompt.options(), Args::new(line), Vec::new());
                while picked.is_empty() || !args.is_empty() {
                    picked.push(args.name(&options, "a figure on the table")?);
                }
                require!(
                    picked.len() == 1 || !picked.contains(&choices.len()),
                    "Give names or `none`, not both."
                );
                Answer::Several(
                    picked
                        .into_iter()
                        .filter(|&index| index < choices.len())
                        .collect(),
                )
            }
            Asks::Pair { .. } => self.pair(line)?,
            Asks::Wait { .. } | Asks::Nothing => {
                return Err(refusal!("\"{}\" is not a command.", phrase::brief(line)));
            }
        };
        Ok(Response::Answer(answer))
    }

    fn pair(&self, line: &str) -> Result<Answer> {
        let Asks::Pair {
            form, alternative, ..
        } = self.prompt.asks
        else {
            return Err(refusal!("No numbers are wanted here."));
        };
        match Args::new(line).numbers("").as_deref() {
            Ok(&[first, second]) => Ok(Answer::Pair(first, second)),
            _ if !matching::candidates(line, alternative.as_slice()).is_empty() => {
                Ok(Answer::Alternative)
            }
            _ => Err(refusal!(
                "Type two numbers ({form}){}.",
                alternative
                    .map(|word| format!(", or {word}"))
                    .unwrap_or_default()
            )),
        }
    }

    fn with_nearest_command(&self, refusal: Refusal, word: &str) -> Refusal {
        let verbs = self.game.verbs();
        let verbs: Vec<_> = verbs.iter().map(|(verb, _)| *verb).chain(COMMON).collect();
        let words: Vec<_> = verbs.iter().map(|verb| verb.word()).collect();
        let begun = matching::candidates(word, &words)
            .first()
            .map(|&index| words[index])
            .filter(|_| word.len() > 1);
        let near = begun
            .or_else(|| matching::nearest(word, &words))
            .and_then(|near| verbs.iter().find(|verb| verb.word() == near));
        match near {
            _ if refusal.to_string().contains("Did you mean")
                || refusal.to_string().contains("could be") =>
            {
                refusal
            }
            Some(verb) => {
                refusal!(
                    "\"{}\" is not a command or an answer. Did you mean `{}`?",
                    phrase::brief(word),
                    verb.usage
                )
            }
            None if refusal.to_string().ends_with("not a command.") => {
                refusal!("{refusal} `help` lists them.")
            }
            None => refusal,
        }
    }
}

/// A list in which every name is spelt in full.
fn names_in_full(line: &str, choices: &[Choice]) -> Option<Vec<usize>> {
    let (mut args, mut picked) = (Args::new(line), Vec::new());
    while picked.is_empty() || !args.is_empty() {
        picked.push(
            args.long_name(choices)
                .or_else(|| matching::exact(&args.word("").ok()?.text, choices))?,
        );
    }
    Some(picked)
}
