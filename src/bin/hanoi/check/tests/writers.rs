//! Writes moves in each notation.

use super::solutions::PlainMove;

const LETTERS: [&str; 3] = ["A", "B", "C"];
const FROM_ZERO: [&str; 3] = ["0", "1", "2"];
const FROM_ONE: [&str; 3] = ["1", "2", "3"];
const SIDES: [&str; 3] = ["left", "middle", "right"];

#[derive(Clone, Copy)]
pub struct Writer {
    header: &'static str,
    /// The wording of a move, with `#` for the step, `%` for the disk, and `$` and `&` for the
    /// pegs.
    pattern: &'static str,
    pegs: [&'static str; 3],
}

pub const fn writer(
    header: &'static str,
    pattern: &'static str,
    pegs: [&'static str; 3],
) -> Writer {
    Writer { header, pattern, pegs }
}

pub const WRITERS: [Writer; 15] = [
    writer("", "Move disk % from $ to &\n", LETTERS),
    writer("", "#. Move disk % from rod $ to rod &.\n", LETTERS),
    writer("", "- **Step #:** $ → &\n", LETTERS),
    writer("", "$ -> &\n", FROM_ONE),
    writer("", "Move the top disk from the $ pole to the & pole\n", SIDES),
    writer("", "$→&, ", LETTERS),
    writer("", "[%, $, &],\n", FROM_ZERO),
    writer("", "($, &)\n", LETTERS),
    writer("", "$ &\n", FROM_ONE),
    writer("", "%,$,&\n", LETTERS),
    writer("step,to,from,disk\n", "#,&,$,%\n", LETTERS),
    writer("| Step | Disk | From | To |\n|---|---|---|---|\n", "| # | % | $ | & |\n", LETTERS),
    writer("", "{\"disk\": %, \"from\": \"$\", \"to\": \"&\"}\n", LETTERS),
    writer("", "Lege Scheibe % von Stab $ auf Stab &\n", LETTERS),
    writer("", "shift($, &);\n", LETTERS),
];

impl Writer {
    pub fn names_disks(self) -> bool {
        self.pattern.contains('%')
    }

    pub fn has_a_line_a_move(self) -> bool {
        self.pattern.ends_with('\n')
    }

    /// Returns `text` with this writer's peg names in place of `$`, `@` and `&`.
    pub fn with_pegs_in(self, text: &str) -> String {
        let [start, spare, goal] = self.pegs;
        text.replace('$', start).replace('@', spare).replace('&', goal)
    }

    /// Returns this writer with the names that `other` has for the pegs.
    pub fn with_pegs_of(self, other: Self) -> Self {
        Self { pegs: other.pegs, ..self }
    }

    pub fn list(self, moves: &[PlainMove]) -> String {
        self.header.to_owned() + &self.rows(moves, 1)
    }

    /// Writes a line for each of the `moves`, without the header.
    pub fn rows(self, moves: &[PlainMove], first_step: usize) -> String {
        let mut text = String::new();
        for (step, plain) in (first_step..).zip(moves) {
            for symbol in self.pattern.chars() {
                match symbol {
                    '#' => text += &step.to_string(),
                    '%' => text += &plain.disk.to_string(),
                    '$' => text += self.pegs[plain.from],
                    '&' => text += self.pegs[plain.to],
                    _ => text.push(symbol),
                }
            }
        }
        text.trim_end_matches([',', ' ']).trim_end().to_owned() + "\n"
    }
}
