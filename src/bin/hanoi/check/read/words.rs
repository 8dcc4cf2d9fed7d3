//! The English words that the reader knows. Other languages need none: their wording is learned.

/// What a known word means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sense {
    /// A peg by its place in a row of three, from 0.
    Side(u8),
    Role(Role),
    Size(Size),
    From,
    To,
    Disk,
    Peg,
    /// A word such as "tower", which means a peg unless it is the thing that moves.
    Pile,
    Filler,
    /// A word for more than one disk.
    Several,
    /// A word such as "cannot" or "task". What follows it may name two pegs, but is no move.
    Refusal,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Start,
    Spare,
    Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Size {
    Smallest,
    Small,
    Medium,
    Large,
    Largest,
}

/// Returns the sense of a known `word`, which must be in small letters.
pub fn sense(word: &str) -> Option<Sense> {
    Some(match word {
        "left" | "leftmost" | "first" => Sense::Side(0),
        "middle" | "mid" | "center" | "centre" | "central" | "second" => Sense::Side(1),
        "right" | "rightmost" | "third" | "last" => Sense::Side(2),
        "source" | "src" | "origin" | "start" | "starting" | "initial" | "begin" => {
            Sense::Role(Role::Start)
        }
        "auxiliary" | "auxillary" | "aux" | "spare" | "helper" | "help" | "buffer" | "temp"
        | "tmp" | "temporary" | "intermediate" | "via" => Sense::Role(Role::Spare),
        "target" | "destination" | "dest" | "dst" | "goal" | "end" | "final" | "finish" => {
            Sense::Role(Role::Goal)
        }
        "smallest" => Sense::Size(Size::Smallest),
        "small" | "little" => Sense::Size(Size::Small),
        "medium" => Sense::Size(Size::Medium),
        "large" | "big" => Sense::Size(Size::Large),
        "largest" | "biggest" => Sense::Size(Size::Largest),
        "from" => Sense::From,
        "to" | "onto" | "into" | "rightarrow" | "longrightarrow" => Sense::To,
        "disk" | "disc" | "ring" | "plate" => Sense::Disk,
        "peg" | "rod" | "pole" | "post" | "pillar" | "column" | "pin" | "needle" | "spindle"
        | "spike" | "stick" | "stake" | "stand" | "site" | "position" => Sense::Peg,
        "tower" | "stack" | "pile" => Sense::Pile,
        "the" | "number" | "no" | "back" | "sized" | "size" | "move" | "step" | "then" | "and"
        | "text" => Sense::Filler,
        "disks" | "discs" | "rings" | "plates" | "pair" | "both" | "them" | "everything"
        | "subtower" | "numbered" | "ones" | "puzzle" | "subproblem" | "recursively" => {
            Sense::Several
        }
        "cannot" | "can't" | "not" | "never" | "invalid" | "illegal" | "error" | "task"
        | "objective" | "problem" | "stage" | "phase" | "part" => Sense::Refusal,
        _ => return None,
    })
}

impl Size {
    pub const ALL: [Self; 5] =
        [Self::Smallest, Self::Small, Self::Medium, Self::Large, Self::Largest];

    pub fn word(self) -> &'static str {
        match self {
            Self::Smallest => "smallest",
            Self::Small => "small",
            Self::Medium => "medium",
            Self::Large => "large",
            Self::Largest => "largest",
        }
    }
}
