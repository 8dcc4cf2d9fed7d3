//! The phrases that sentences are made of. Each is taken whole, or not at all.

use crate::check::Task;
use crate::check::tokens::{Token, Tokens, number};
use crate::check::vocabulary::{Meaning, Role, Size, meaning};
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

    fn is_named(self) -> bool {
        self.symbol.is_some() || self.word.is_some()
    }

    pub fn is_like(self, other: Self) -> bool {
        let both_have_words = self.word.is_some() && other.word.is_some();
        both_have_words || self.symbol.is_some_and(|(family, _)| other.name(family).is_some())
    }

    pub fn digit(self) -> Option<u32> {
        let (_, name) = self.symbol?;
        number(name)
    }
}

/// A place in a line, and what is known of the token there.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub token: Option<Token<'a>>,
    pub at: usize,
    meaning: Option<Meaning>,
    family: Option<Family>,
    number: Option<u32>,
    pub follows_number: bool,
    rest: Tokens<'a>,
    task: &'a Task,
}

impl<'a> Cursor<'a> {
    pub fn new(line: &'a str, task: &'a Task) -> Self {
        let mut cursor = Self {
            token: None,
            at: 0,
            meaning: None,
            family: None,
            number: None,
            follows_number: false,
            rest: Tokens::new(line, task.given_names()),
            task,
        };
        cursor.advance();
        cursor
    }

    pub fn is_at_end(&self) -> bool {
        self.token.is_none()
    }

    pub fn is_at(&self, meaning: Meaning) -> bool {
        self.meaning == Some(meaning)
    }

    fn advance(&mut self) {
        self.follows_number = self.number.is_some();
        loop {
            let next = self.rest.next();
            self.token = next.map(|(_, token)| token);
            self.at = next.map_or(self.at, |(at, _)| at);
            self.look_at_token();
            let is_passed_over = self.is_at(Meaning::Filler)
                || matches!(self.token, Some(Token::Comment | Token::Sign('}')));
            if !is_passed_over {
                return;
            }
        }
    }

    fn look_at_token(&mut self) {
        let word = self.token.and_then(Token::word);
        self.number = word.and_then(number);
        self.meaning = word.and_then(meaning);
        let given = self.task.given_names();
        self.family = word.and_then(|word| Family::with_meaning(word, self.meaning, given));
        // A peg's given name means nothing else.
        if self.family == Some(Family::Any) {
            self.meaning = None;
        }
    }

    /// Moves on only if `phrase` is there.
    fn attempt<T>(&mut self, phrase: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let found = phrase(&mut ahead)?;
        *self = ahead;
        Some(found)
    }

    /// The same for a phrase that gives nothing.
    fn take_phrase(&mut self, phrase: impl FnOnce(&mut Self) -> bool) -> bool {
        self.attempt(|it| phrase(it).then_some(())).is_some()
    }

    fn take_if(&mut self, is_wanted: bool) -> bool {
        if is_wanted {
            self.advance();
        }
        is_wanted
    }

    fn take(&mut self, meaning: Meaning) -> bool {
        self.take_if(self.is_at(meaning))
    }

    fn take_sign(&mut self, signs: &str) -> bool {
        self.take_if(matches!(self.token, Some(Token::Sign(sign)) if signs.contains(sign)))
    }

    fn is_word(&self, words: &[&str]) -> bool {
        let is_one = |word: &str| words.iter().any(|other| other.eq_ignore_ascii_case(word));
        matches!(self.token, Some(Token::Word(word)) if is_one(word))
    }

    fn take_number(&mut self) -> Option<u32> {
        let number = self.number?;
        self.advance();
        Some(number)
    }

    /// The next token, and its meaning. "From:" is "from".
    pub fn take_word(&mut self) -> (Token<'a>, Option<Meaning>) {
        let token = self.token.unwrap_or(Token::Ellipsis);
        let meaning = self.meaning;
        self.advance();
        if matches!(meaning, Some(Meaning::From | Meaning::To)) {
            self.take_sign(":=");
        }
        // "Move the tower from A to C"
        let is_what_moves = self.is_at(Meaning::From) || self.is_at(Meaning::On);
        if meaning == Some(Meaning::Pile) && is_what_moves {
            return (token, Some(Meaning::Several));
        }
        (token, meaning)
    }

    /// "Step 2"
    pub fn step_number(&mut self) -> bool {
        self.take(Meaning::Step) && self.take_number().is_some()
    }

    /// "Goal:", and the "disk n" or "n-1" of a recipe.
    pub fn is_about_the_task(&mut self) -> bool {
        if self.is_at(Meaning::Task) || self.is_word(&["goal"]) {
            return self.take_phrase(|it| {
                it.advance();
                it.take_sign(":")
            });
        }
        if self.is_word(&["n"]) {
            return self.take_phrase(|it| {
                it.advance();
                it.is_at(Meaning::From) || it.take_sign("-−") && it.take_number().is_some()
            });
        }
        self.take_if(self.is_word(&["nth"]))
    }

    /// "2" in "2 from A", where a disk may stand.
    pub fn number_before_from(&mut self) -> Option<u32> {
        self.number?;
        self.attempt(|it| {
            let number = it.take_number()?;
            it.is_at(Meaning::From).then_some(number)
        })
    }

    /// One disk, and which if that is sure: "disk 2", "the second largest ring", "1 disks".
    pub fn disk(&mut self) -> Option<Option<DiskName>> {
        match self.meaning {
            Some(Meaning::Disk) => self.attempt(Self::disk_by_name).map(Some),
            Some(Meaning::Size(_) | Meaning::Role(Role::Side(_))) => {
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

    /// The same without moving on.
    pub fn peek_disk(mut self) -> Option<Option<DiskName>> {
        self.disk()
    }

    fn disk_by_name(&mut self) -> Option<DiskName> {
        self.advance();
        if self.take_if(self.is_word(&["no", "nr", "of", "id"])) {
            self.take_sign(".");
        }
        self.take_sign(":=");
        let is_bracketed = self.take_sign("([<");
        let disk = self.take_number().map(DiskName::Number).or_else(|| self.take_disk_letter())?;
        let is_closed = !is_bracketed || self.take_sign(")]>");
        is_closed.then_some(disk)
    }

    /// In "disk A to B" the letter is a peg.
    fn take_disk_letter(&mut self) -> Option<DiskName> {
        let letter = DiskName::letter(self.token?.word()?)?;
        let mut as_a_peg = *self;
        let peg = as_a_peg.peg();
        let link = peg.and_then(|from| as_a_peg.link(from));
        let is_a_source = peg.zip(link).is_some_and(|(from, (_, to))| from.is_like(to));
        self.take_if(!is_a_source).then_some(letter)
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
        self.take_phrase(|it| {
            let is_joined = it.take(Meaning::And) || it.take_sign("&+");
            let is_a_letter = it.token.and_then(Token::word).and_then(DiskName::letter).is_some();
            is_joined
                && (it.take_if(is_a_letter) || it.take_number().is_some() || it.disk().is_some())
        })
    }

    /// "(disk 1)" after a move, where it cannot be the next move's.
    pub fn disk_as_afterthought(&mut self) -> Option<DiskName> {
        self.attempt(|it| {
            it.take_sign("([:,-");
            if !it.is_at(Meaning::Disk) {
                return None;
            }
            let disk = it.disk_by_name()?;
            let is_last = matches!(it.token, None | Some(Token::Sign(')' | ']' | ',' | ';' | '.')));
            is_last.then_some(disk)
        })
    }

    /// The end of "Height (from 1 to 8):".
    pub fn closes_prompt(&mut self) -> bool {
        self.take_phrase(|it| it.take_sign(")") && it.take_sign(":"))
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
        let are_small = source.is_some_and(|(_, name)| name.starts_with(char::is_lowercase));
        if !are_small && self.is_at_an_article() {
            return None;
        }
        let peg = self.peg()?;
        // The colon after "1 to 3" is not a step's.
        self.follows_number = false;
        Some(peg)
    }

    fn is_at_an_article(&self) -> bool {
        let mut ahead = self.rest;
        let is_a_word = |(_, token): (usize, Token)| token.word().is_some_and(|it| it.len() > 1);
        self.token == Some(Token::Word("a")) && ahead.next().is_some_and(is_a_word)
    }

    /// "from A" after "to C".
    pub fn source(&mut self) -> Option<PegPhrase<'a>> {
        self.attempt(|it| {
            it.take_sign(",");
            let (_, meaning) = it.take_word();
            if meaning == Some(Meaning::From) { it.peg() } else { None }
        })
    }

    /// "A", "rod [1]", "the left pole (A)".
    pub fn peg(&mut self) -> Option<PegPhrase<'a>> {
        let leads_to_a_peg =
            matches!(self.meaning, Some(Meaning::Peg | Meaning::Pile | Meaning::Role(_)));
        if self.family.is_none() && !leads_to_a_peg && self.closer().is_none() {
            return None;
        }
        self.attempt(|it| {
            let mut peg = it.peg_words();
            // Square brackets after a name are what the peg holds.
            let closer = it.closer().filter(|&closer| !peg.is_named() || closer == ")");
            if let Some(inner) = closer.and_then(|closer| it.peg_in_brackets(closer)) {
                peg.is_bracketed = !peg.is_named();
                peg.symbol = peg.symbol.or(inner.symbol);
                peg.word = peg.word.or(inner.word);
            }
            peg.is_named().then_some(peg)
        })
    }

    fn peg_in_brackets(&mut self, closer: &str) -> Option<PegPhrase<'a>> {
        self.attempt(|it| {
            it.advance();
            let peg = it.peg_words();
            it.take_sign(closer).then_some(peg)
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

    /// It may name no peg.
    fn peg_words(&mut self) -> PegPhrase<'a> {
        let mut peg = PegPhrase { symbol: None, word: None, is_bracketed: false, at: self.at };
        for _ in 0..MOST_PEG_WORDS {
            let Some(Token::Word(word)) = self.token else { break };
            let is_generic =
                matches!(self.meaning, Some(Meaning::Peg | Meaning::Pile | Meaning::Role(_)));
            match self.family {
                // "the middle disk"
                Some(Family::Word) if self.peek_disk().is_some() => break,
                Some(Family::Word) if peg.word.is_none() => peg.word = Some(word),
                Some(Family::Word) => break,
                Some(family) if peg.symbol.is_none() => peg.symbol = Some((family, word)),
                None if is_generic => {}
                _ => break,
            }
            self.advance();
            // "Rod-A", "peg: 1"
            if !peg.is_named() {
                self.take_sign(":-");
            }
        }
        peg
    }
}
