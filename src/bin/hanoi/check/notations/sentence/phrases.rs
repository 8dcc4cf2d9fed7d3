//! The phrases that sentences are made of. Each is taken whole, or not at all.

use crate::check::Task;
use crate::check::tokens::{Token, Tokens, number};
use crate::check::vocabulary::{Meaning, Place, Size, meaning};
use crate::check::written::{DiskName, Family};

/// Enough for "the leftmost source peg (peg A)".
const MOST_PEG_WORDS: usize = 5;

/// A peg, which may be named twice over: "the left pole (A)".
#[derive(Clone, Copy)]
pub struct PegPhrase<'a> {
    symbol: Option<(Family, &'a str)>,
    word: Option<&'a str>,
    pub is_bracketed: bool,
    pub at: usize,
}

impl<'a> PegPhrase<'a> {
    pub fn name(self, family: Family) -> Option<&'a str> {
        match family {
            Family::Word => self.word,
            _ => self.symbol.filter(|symbol| symbol.0 == family).map(|symbol| symbol.1),
        }
    }

    pub fn is_like(self, other: Self) -> bool {
        self.word.and(other.word).is_some()
            || self.symbol.is_some_and(|(family, _)| other.name(family).is_some())
    }

    pub fn digit(self) -> Option<u32> {
        number(self.symbol?.1)
    }
}

/// A place in a line, and what is known of the token there.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub token: Option<Token<'a>>,
    at: usize,
    meaning: Option<Meaning>,
    family: Option<Family>,
    number: Option<u32>,
    follows_number: bool,
    rest: Tokens<'a>,
    task: &'a Task,
}

impl<'a> Cursor<'a> {
    pub fn new(line: &'a str, task: &'a Task) -> Self {
        let (rest, follows_number) = (Tokens::new(line, task.given_names()), false);
        let (token, meaning, family, number) = (None, None, None, None);
        let mut cursor = Self { token, at: 0, meaning, family, number, follows_number, rest, task };
        cursor.advance();
        cursor
    }

    pub fn is_at_end(&self) -> bool {
        self.token.is_none()
    }

    fn advance(&mut self) {
        self.follows_number = self.number.is_some();
        (self.token, self.meaning, self.family, self.number) = (None, None, None, None);
        for (at, token) in self.rest.by_ref() {
            if let Token::Word(word) = token {
                (self.family, self.number) =
                    (Family::of(word, self.task.given_names()), number(word));
                self.meaning = meaning(word).filter(|_| self.family != Some(Family::Any));
            }
            if self.meaning.take_if(|meaning| *meaning == Meaning::Filler).is_none()
                && !matches!(token, Token::Comment | Token::Sign('}'))
            {
                (self.at, self.token) = (at, Some(token));
                return;
            }
        }
    }

    /// Moves on only if `phrase` is there.
    fn attempt<T>(&mut self, phrase: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        phrase(&mut ahead).inspect(|_| *self = ahead)
    }

    fn take_if(&mut self, is_wanted: bool) -> bool {
        if is_wanted {
            self.advance();
        }
        is_wanted
    }

    fn take(&mut self, meaning: Meaning) -> bool {
        self.take_if(self.meaning == Some(meaning))
    }

    fn take_sign(&mut self, signs: &str) -> bool {
        self.take_if(matches!(self.token, Some(Token::Sign(sign)) if signs.contains(sign)))
    }

    fn is_word(&self, words: &[&str]) -> bool {
        let is_one = |word: &str| words.iter().any(|other| other.eq_ignore_ascii_case(word));
        matches!(self.token, Some(Token::Word(word)) if is_one(word))
    }

    fn take_number(&mut self) -> Option<u32> {
        self.number.inspect(|_| self.advance())
    }

    /// The next token, its meaning, and whether it follows a number. "From:" is "from".
    pub fn take_word(&mut self) -> (Token<'a>, Option<Meaning>, bool) {
        let (token, mut meaning) = (self.token.unwrap_or(Token::Ellipsis), self.meaning);
        let follows_number = self.follows_number;
        self.advance();
        match (meaning, self.meaning) {
            (Some(Meaning::From | Meaning::To), _) => _ = self.take_sign(":="),
            // "Move the tower from A to C"
            (Some(Meaning::Pile), Some(Meaning::From | Meaning::On)) => {
                meaning = Some(Meaning::Several);
            }
            _ => {}
        }
        (token, meaning, follows_number)
    }

    /// "Step 2"
    pub fn step_number(&mut self) -> bool {
        self.take(Meaning::Step) && self.take_number().is_some()
    }

    /// "Goal:", and the "disk n" of a recipe.
    pub fn is_about_the_task(&mut self) -> bool {
        let is_task = self.meaning == Some(Meaning::Task) || self.is_word(&["goal"]);
        let is_unknown = self.is_word(&["n"]);
        let phrase = |it: &mut Self| {
            it.advance();
            if is_task { it.take_sign(":") } else { it.meaning == Some(Meaning::From) }
                .then_some(())
        };
        self.take_if(self.is_word(&["nth"]))
            || (is_task || is_unknown) && self.attempt(phrase).is_some()
    }

    /// "2" in "2 from A", where a disk may stand.
    pub fn number_before_from(&mut self) -> Option<u32> {
        self.number?;
        self.attempt(|it| it.take_number().filter(|_| it.meaning == Some(Meaning::From)))
    }

    /// One disk, and which if that is sure: "disk 2", "the second largest ring", "1 disks".
    pub fn disk(&mut self) -> Option<Option<DiskName>> {
        match self.meaning {
            Some(Meaning::Disk) => self.attempt(Self::disk_by_number),
            Some(Meaning::Size(_) | Meaning::Place(Place::Side(_))) => {
                self.attempt(Self::disk_by_size)
            }
            None if self.is_word(&["next", "remaining"]) => self.attempt(Self::disk_by_size),
            None if self.number == Some(1) => self.attempt(|it| {
                it.advance();
                it.take_if(it.is_word(&["disks", "discs"])).then_some(None)
            }),
            _ => None,
        }
    }

    fn disk_by_number(&mut self) -> Option<Option<DiskName>> {
        self.advance();
        if self.take_if(self.is_word(&["no", "nr", "of", "id"])) {
            self.take_sign(".");
        }
        self.take_sign(":=");
        let is_bracketed = self.take_sign("([<");
        let disk = self.take_number()?;
        (!is_bracketed || self.take_sign(")]>")).then_some(Some(DiskName::Number(disk)))
    }

    fn disk_by_size(&mut self) -> Option<Option<DiskName>> {
        let disks = self.task.start.disks();
        let rank = ["first", "second", "third"].iter().position(|word| self.is_word(&[word]));
        let is_middle = self.is_word(&["middle", "mid"]);
        let is_modified = self.take_if(!matches!(self.meaning, Some(Meaning::Size(_))));
        self.take_if(is_modified && self.token == Some(Token::Sign('-')));
        let Some(Meaning::Size(size)) = self.meaning else {
            let disk = Size::Medium.disk(disks).filter(|_| is_middle);
            return (self.meaning == Some(Meaning::Disk)).then_some(disk.map(DiskName::Size));
        };
        self.advance();
        let disk = match (size, rank.map(|rank| rank as u32)) {
            _ if !is_modified => size.disk(disks),
            (Size::Smallest, Some(rank)) => Some(1 + rank),
            (Size::Largest, Some(rank)) => disks.checked_sub(rank),
            _ => None,
        };
        Some(disk.map(DiskName::Size))
    }

    /// "and 2" after "disk 1".
    pub fn and_another_disk(&mut self) -> bool {
        let another = |it: &mut Self| {
            (it.take(Meaning::And) || it.take_sign("&+")).then_some(())?;
            it.take_number().map(drop).or_else(|| it.disk().map(drop))
        };
        self.attempt(another).is_some()
    }

    /// "(disk 1)" after a move, where it cannot be the next move's.
    pub fn disk_as_afterthought(&mut self) -> Option<DiskName> {
        self.attempt(|it| {
            it.take_sign("([:,-");
            (it.meaning == Some(Meaning::Disk)).then_some(())?;
            let disk = it.disk_by_number()?;
            disk.filter(|_| {
                matches!(it.token, None | Some(Token::Sign(')' | ']' | ',' | ';' | '.')))
            })
        })
    }

    /// The end of "Height (from 1 to 8):".
    pub fn closes_prompt(&mut self) -> bool {
        self.attempt(|it| (it.take_sign(")") && it.take_sign(":")).then_some(())).is_some()
    }

    /// "to B" after `from`, and whether it was joined by an arrow.
    pub fn link(&mut self, from: PegPhrase) -> Option<(bool, PegPhrase<'a>)> {
        let is_arrow = self.token == Some(Token::Arrow);
        if !is_arrow && self.meaning != Some(Meaning::To) {
            return None;
        }
        self.attempt(|it| {
            it.take_word();
            Some((is_arrow, it.destination(Some(from))?))
        })
    }

    /// A peg after "to". In "to a free peg" there is none, unless pegs are small letters.
    pub fn destination(&mut self, from: Option<PegPhrase>) -> Option<PegPhrase<'a>> {
        let source = from.and_then(|from| from.symbol);
        if self.token == Some(Token::Word("a"))
            && !source.is_some_and(|(_, name)| name.starts_with(char::is_lowercase))
            && matches!({ self.rest }.next(), Some((_, Token::Word(next))) if next.len() > 1)
        {
            return None;
        }
        // The colon after "1 to 3" is not a step's.
        self.peg().inspect(|_| self.follows_number = false)
    }

    /// "from A" after "to C".
    pub fn source(&mut self) -> Option<PegPhrase<'a>> {
        self.attempt(|it| {
            it.take_sign(",");
            (it.take_word().1 == Some(Meaning::From)).then(|| it.peg())?
        })
    }

    /// "A", "rod [1]", "the left pole (A)".
    pub fn peg(&mut self) -> Option<PegPhrase<'a>> {
        if self.family.is_none() && self.meaning.is_none() && self.closer().is_none() {
            return None;
        }
        self.attempt(|it| {
            let mut peg = PegPhrase { symbol: None, word: None, is_bracketed: false, at: it.at };
            it.peg_words(&mut peg);
            let is_named = peg.symbol.is_some() || peg.word.is_some();
            if let Some(closer) = it.closer().filter(|&closer| !is_named || closer == ")") {
                it.attempt(|it| {
                    let mut inner = PegPhrase { symbol: None, word: None, ..peg };
                    it.advance();
                    it.peg_words(&mut inner);
                    it.take_sign(closer).then_some(())?;
                    (peg.symbol, peg.word) = (peg.symbol.or(inner.symbol), peg.word.or(inner.word));
                    peg.is_bracketed = !is_named;
                    Some(())
                });
            }
            (peg.symbol.is_some() || peg.word.is_some()).then_some(peg)
        })
    }

    fn closer(&self) -> Option<&'static str> {
        match self.token? {
            Token::Sign('(') => Some(")"),
            Token::Sign('[') => Some("]"),
            Token::Sign('<') => Some(">"),
            _ => None,
        }
    }

    fn peg_words(&mut self, peg: &mut PegPhrase<'a>) {
        for _ in 0..MOST_PEG_WORDS {
            let Some(Token::Word(word)) = self.token else { return };
            let is_unnamed = peg.symbol.is_none() && peg.word.is_none();
            match (self.family, self.meaning) {
                (Some(Family::Word), _) if { *self }.disk().is_some() => return,
                (Some(Family::Word), _) if peg.word.is_none() => peg.word = Some(word),
                (Some(Family::Word), _) => return,
                (Some(family), _) if peg.symbol.is_none() => peg.symbol = Some((family, word)),
                (None, Some(Meaning::Peg | Meaning::Pile | Meaning::Place(_))) => {
                    self.advance();
                    self.take_if(is_unnamed && matches!(self.token, Some(Token::Sign(':' | '-'))));
                    continue;
                }
                _ => return,
            }
            self.advance();
        }
    }
}
