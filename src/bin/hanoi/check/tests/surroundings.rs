//! Lists with what people and programs put around them and among their moves.

use super::solutions::{Dice, right};
use super::writers::{WRITERS, Writer};

/// Lines that may stand around or among moves. `$`, `@` and `&` stand for the pegs.
const LINES: [&str; 32] = [
    "",
    "Half done.",
    "Goal: $ -> &",
    "### Move the largest disk from $ to &",
    "Expected:",
    "Thinking: so far, so good.",
    "Tower moved from $ to &",
    "DEBUG: n=2, & -> $",
    "& -> @",
    "& @",
    "to $",
    "Move disk {n} from {a} to {c}",
    "1 & $ @",
    "(&, $)",
    "[1, &, $],",
    "[1,",
    "[1,\n&,\n$]",
    "{\n\"from\": \"&\",\n\"to\": \"$\",\n}",
    "# [1, &, $],",
    "// & to $",
    "...",
    "...Program finished",
    "32. Then the rest",
    "$/& $/@ &/@ $/& @/$",
    "&/$",
    "</answer>",
    "]",
    "<answer>$ to &</answer>",
    "</think>",
    "<|begin_of_thought|>",
    "{\"reasoning\": \"& to $\"}",
    "{\"thought\": true}",
];
const LINE_ENDINGS: [&str; 12] = [
    " (easy)",
    " & to",
    " &",
    " %d",
    ":",
    " # & -> $",
    ",1,&,$",
    " & $",
    ", [",
    "\x1b[1D\x1b[K",
    "\x1b[80D\x1b[K",
    " \x1b[K",
];
const BLOCKS: [(&str, &str); 5] = [
    ("<answer>\n", "</answer>\n"),
    ("<answer>", "</answer>"),
    ("moves = [\n", "]\n"),
    ("moves = [\n", ""),
    ("\\boxed{", "}\n"),
];
const DRAFTS: [(&str, &str); 4] = [
    ("<think>\n", "</think>\n"),
    ("", "[/THINK]"),
    ("Thinking...\n", "...done thinking.\n"),
    ("", ""),
];
const BREAKS: [&str; 3] = ["", "\n", "Correction:\n"];

/// Makes a random text, and returns it with the offset at which the part with its last list starts.
pub fn surrounded_list(disks: u32, dice: &mut Dice) -> (String, usize) {
    let writer = dice.pick(&WRITERS);
    let mut earlier = String::new();
    if dice.below(4) == 0 {
        let (open, close) = dice.pick(&DRAFTS);
        let other = dice.pick(&WRITERS).with_pegs_of(writer);
        let attempt = attempt(disks, dice.pick(&[writer, other]), dice);
        earlier = format!("{open}{attempt}{close}{}", dice.pick(&BREAKS));
    }
    let start = earlier.len();
    (earlier + &attempt(disks, writer, dice), start)
}

fn attempt(disks: u32, writer: Writer, dice: &mut Dice) -> String {
    let mut moves = if dice.below(2) == 0 { right(disks) } else { dice.faulty(disks) };
    if dice.below(20) == 0 {
        moves.iter_mut().for_each(|plain| plain.disk = disks + 1 - plain.disk);
    }
    let mut lines = Vec::from_iter(writer.list(&moves).lines().map(String::from));
    for _ in 0..dice.below(3) {
        let last = lines.len() - 1;
        let anywhere = dice.below(lines.len());
        let at = dice.pick(&[0, anywhere, last, last]);
        match dice.below(5) {
            0 => lines[at] += &writer.with_pegs_in(dice.pick(&LINE_ENDINGS)),
            1 => lines[at] = lines[at].repeat(2),
            2 => lines.insert(at, writer.with_pegs_in(dice.pick(&LINES))),
            _ => lines.insert(at + 1, writer.with_pegs_in(dice.pick(&LINES))),
        }
    }
    if dice.below(3) == 0 {
        let (open, close) = dice.pick(&BLOCKS);
        let before_last = lines.len() - 1;
        let inside = dice.pick(&[lines.len(), lines.len(), before_last]);
        let (inside, after) = lines.split_at(inside);
        return format!("{open}{}\n{close}{}\n", inside.join("\n"), after.join("\n"));
    }
    lines.join("\n") + "\n"
}
