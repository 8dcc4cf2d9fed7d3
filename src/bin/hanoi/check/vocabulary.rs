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
    Place(Place),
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
pub enum Place {
    Side(u8),
    Source,
    Spare,
    Target,
}

pub fn meaning(word: &str) -> Option<Meaning> {
    let mut letters = [0; MOST_LETTERS];
    let letters = letters.get_mut(..word.len())?;
    letters.copy_from_slice(word.as_bytes());
    letters.make_ascii_lowercase();
    Some(match &*letters {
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
        | b"everything" | b"subtower" | b"numbered" | b"steps" => Meaning::Several,
        b"task" | b"objective" | b"problem" => Meaning::Task,
        b"peg" | b"rod" | b"pole" | b"post" | b"pillar" | b"column" | b"pin" | b"needle"
        | b"spindle" | b"spike" | b"stick" | b"stake" | b"stand" | b"shaft" | b"bar" | b"axis"
        | b"slot" | b"position" => Meaning::Peg,
        b"tower" | b"stack" | b"pile" => Meaning::Pile,
        b"left" | b"leftmost" | b"first" => Meaning::Place(Place::Side(0)),
        b"middle" | b"mid" | b"center" | b"centre" | b"central" | b"second" => {
            Meaning::Place(Place::Side(1))
        }
        b"right" | b"rightmost" | b"third" | b"last" => Meaning::Place(Place::Side(2)),
        b"source" | b"src" | b"origin" | b"start" | b"starting" | b"initial" | b"begin" => {
            Meaning::Place(Place::Source)
        }
        b"auxiliary" | b"auxillary" | b"aux" | b"spare" | b"helper" | b"help" | b"buffer"
        | b"temp" | b"tmp" | b"temporary" | b"intermediate" | b"via" => {
            Meaning::Place(Place::Spare)
        }
        b"target" | b"destination" | b"dest" | b"dst" | b"goal" | b"end" | b"final" | b"finish" => {
            Meaning::Place(Place::Target)
        }
        b"the" | b"number" | b"back" | b"sized" | b"size" => Meaning::Filler,
        _ => return None,
    })
}

pub fn place(word: &str) -> Option<Place> {
    if let Meaning::Place(place) = meaning(word)? { Some(place) } else { None }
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
