//! The English words that the reader knows. Other languages need none: their wording is learned.

/// Longer than any of the words.
const MOST_LETTERS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    From,
    To,
    /// Leads to a destination only after "from" or "put", and else to what lies below.
    On,
    Put,
    And,
    Step,
    Disk,
    Size(Size),
    /// Makes a sentence one about several disks, or about a range.
    Several,
    /// Introduces what is to be done, as in "Goal: A to C".
    Task,
    /// Says what a peg is, and not which one.
    Peg,
    /// The same, unless it is what moves.
    Pile,
    Role(Role),
    /// Makes what follows a remark, as in "so that disk 3 can go to C".
    Remark,
    /// Leads from one move to the next.
    Then,
    /// Changes nothing.
    Filler,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Smallest,
    Small,
    Medium,
    Large,
    Largest,
}

/// One of three pegs, by its side or its role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Side(u8),
    Source,
    Spare,
    Target,
}

/// `word` in small letters, unless it is too short or too long to be one of ours.
#[inline(always)]
fn in_small_letters<'b>(word: &str, buffer: &'b mut [u8; MOST_LETTERS]) -> Option<&'b [u8]> {
    let letters = buffer.get_mut(..word.len()).filter(|letters| letters.len() > 1)?;
    for (letter, byte) in letters.iter_mut().zip(word.bytes()) {
        *letter = byte.to_ascii_lowercase();
    }
    Some(letters)
}

pub fn meaning(word: &str) -> Option<Meaning> {
    Some(match in_small_letters(word, &mut [0; MOST_LETTERS])? {
        b"from" => Meaning::From,
        b"to" | b"onto" | b"into" | b"rightarrow" | b"longrightarrow" => Meaning::To,
        b"on" | b"atop" | b"above" | b"under" | b"of" => Meaning::On,
        b"put" | b"place" => Meaning::Put,
        b"and" => Meaning::And,
        b"step" => Meaning::Step,
        b"disk" | b"disc" | b"ring" => Meaning::Disk,
        b"smallest" => Meaning::Size(Size::Smallest),
        b"small" | b"little" => Meaning::Size(Size::Small),
        b"medium" => Meaning::Size(Size::Medium),
        b"large" | b"big" => Meaning::Size(Size::Large),
        b"largest" | b"biggest" => Meaning::Size(Size::Largest),
        b"disks" | b"discs" | b"rings" | b"plates" | b"pair" | b"both" | b"them"
        | b"everything" | b"subtower" | b"numbered" | b"steps" | b"ones" | b"puzzle"
        | b"subproblem" | b"recursively" => Meaning::Several,
        b"can" | b"cannot" | b"can't" | b"could" | b"would" | b"if" | b"because" | b"only"
        | b"never" | b"always" | b"notice" | b"key" => Meaning::Remark,
        b"then" => Meaning::Then,
        b"task" | b"objective" | b"problem" => Meaning::Task,
        b"peg" | b"rod" | b"pole" | b"post" | b"pillar" | b"column" | b"pin" | b"needle"
        | b"spindle" | b"spike" | b"stick" | b"stake" | b"stand" | b"shaft" | b"bar" | b"axis"
        | b"slot" | b"site" | b"position" => Meaning::Peg,
        b"tower" | b"stack" | b"pile" => Meaning::Pile,
        b"left" | b"leftmost" | b"first" => Meaning::Role(Role::Side(0)),
        b"middle" | b"mid" | b"center" | b"centre" | b"central" | b"second" => {
            Meaning::Role(Role::Side(1))
        }
        b"right" | b"rightmost" | b"third" | b"last" => Meaning::Role(Role::Side(2)),
        b"source" | b"src" | b"origin" | b"start" | b"starting" | b"initial" | b"begin" => {
            Meaning::Role(Role::Source)
        }
        b"auxiliary" | b"auxillary" | b"aux" | b"spare" | b"helper" | b"help" | b"buffer"
        | b"temp" | b"tmp" | b"temporary" | b"intermediate" | b"via" => Meaning::Role(Role::Spare),
        b"target" | b"destination" | b"dest" | b"dst" | b"goal" | b"end" | b"final" | b"finish" => {
            Meaning::Role(Role::Target)
        }
        b"the" | b"number" | b"back" | b"sized" | b"size" => Meaning::Filler,
        _ => return None,
    })
}

pub fn role(word: &str) -> Option<Role> {
    if let Meaning::Role(role) = meaning(word)? { Some(role) } else { None }
}

/// Whether a line with this word describes or explains, rather than gives a move.
pub fn is_prose_word(word: &str) -> bool {
    let mut buffer = [0; MOST_LETTERS];
    let Some(word) = in_small_letters(word, &mut buffer) else { return false };
    matches!(
        word,
        b"is"
            | b"are"
            | b"was"
            | b"has"
            | b"have"
            | b"holds"
            | b"contains"
            | b"empty"
            | b"and"
            | b"all"
            | b"with"
            | b"using"
            | b"total"
            | b"moves"
            | b"tower"
            | b"stack"
    )
}

/// Whether a line that starts with this word heads a part of the solution.
pub fn is_stage_word(word: &str) -> bool {
    ["stage", "phase", "part"].iter().any(|stage| stage.eq_ignore_ascii_case(word))
}

impl Size {
    /// Which of `disks` this is, where that is beyond doubt.
    pub fn disk(self, disks: u32) -> Option<u32> {
        match (self, disks) {
            (Self::Smallest, _) | (Self::Small, ..=3) => Some(1),
            (Self::Medium, 3) => Some(2),
            (Self::Largest, _) | (Self::Large, ..=3) => Some(disks),
            _ => None,
        }
    }
}
