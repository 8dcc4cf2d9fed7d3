//! The benchmark: `cargo bench`, or `cargo bench -- NAME` for one part.

mod checking;
mod counting;
mod measure;
mod printing;
mod prose;
mod searching;
mod variety;

type Part = fn() -> anyhow::Result<()>;

const PARTS: &[(&str, Part)] = &[
    ("pipe", printing::pipe),
    ("numbered", printing::numbered),
    ("traced", printing::traced),
    ("file", printing::file),
    ("start", printing::start),
    ("iterator", printing::iterator),
    ("count", counting::digits),
    ("variety", variety::throughput),
    ("seek", variety::seek),
    ("memory", variety::memory),
    ("search", searching::speed),
    ("search", searching::memory),
    ("check", checking::speed),
    ("check", checking::memory),
    ("check", checking::many_lists),
    ("grade", checking::grading),
    ("grade", checking::tiny_strings),
    ("grade", checking::prose),
];

fn main() {
    let args = Vec::from_iter(std::env::args().skip(1));
    // `cargo test --all-targets` runs this too, on a debug build, without that flag.
    if !args.iter().any(|arg| arg == "--bench") {
        return;
    }
    for (name, part) in PARTS {
        let wanted = args.len() == 1 || args.iter().any(|arg| arg == name);
        if wanted && let Err(error) = part() {
            println!("{name}: NOT MEASURED: {error:#}");
        }
    }
}
