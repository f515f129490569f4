//! The tile board: fills a board with pieces, so that the marked squares get their colours.

use clap::Parser;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use turtle_trails::board::{draw_puzzle, draw_solution};
use turtle_trails::tiling::{Pieces, Puzzle};
use turtle_trails::{Error, Turtle, cli};

/// Solves, counts, marks and makes tile board puzzles.
#[derive(Parser)]
#[command(name = "tile_board", version, allow_negative_numbers = true)]
struct Args {
    /// The puzzle (- for standard input). Without it, a built-in one
    input: Option<PathBuf>,

    /// Write the solution to this file, and open no window
    #[arg(conflicts_with = "job")]
    solution: Option<PathBuf>,

    /// Print the number of solutions
    #[arg(long, group = "job", conflicts_with = "save")]
    count: bool,

    /// With --count: turns and flips of a solution count as one
    #[arg(long, requires = "count")]
    distinct: bool,

    /// With --count: pieces of one shape and colour count as the same
    #[arg(long, conflicts_with = "generate")]
    equal_pieces: bool,

    /// Mark an answer: exit with 0 if it is right, and with 1 if not
    #[arg(long, value_name = "SOLUTION", group = "job", conflicts_with = "save")]
    check: Option<PathBuf>,

    /// Print a new puzzle with exactly one solution. With --save, draw it as a worksheet
    #[arg(long, group = "job")]
    generate: bool,

    /// With --generate: the same puzzle on every machine
    #[arg(long, value_name = "N", requires = "generate")]
    seed: Option<u64>,

    /// A coloured square must be covered by a ring of that colour
    #[arg(long)]
    rings: bool,

    /// A piece file, or `pentominoes`
    #[arg(long, value_name = "FILE")]
    pieces: Option<PathBuf>,

    /// Have a real turtle of the `turtle` crate draw the picture, by its own calls
    #[arg(long)]
    turtle_crate: bool,

    #[command(flatten)]
    output: cli::Output,
}

fn main() -> ExitCode {
    turtle_trails::start();
    cli::run(|| answer(&Args::parse()))
}

fn answer(args: &Args) -> Result<ExitCode, Error> {
    protect_inputs(args)?;
    let pieces = read_pieces(args)?;
    protect_other_files(args, &pieces)?;
    let puzzle = read_puzzle(args, &pieces)?;
    let output = args.output.by_turtle_crate(args.turtle_crate);
    let output = output.preferring_turtle_crate();
    let is_saving = !output.files().is_empty();

    if let Some(file) = &args.check {
        cli::read(file, |answer| puzzle.check(answer))?;
        cli::print("The answer is right.")?;
    } else if args.count {
        print_count(args, puzzle, &pieces)?;
    } else if args.generate {
        let seed = cli::seed_or_random(args.seed);
        let new_puzzle = cli::with_progress(puzzle.progress(), || puzzle.generate(seed))?;
        cli::print(&new_puzzle)?;
        if is_saving {
            let mut turtle = Turtle::open(&output);
            draw_puzzle(&mut turtle, &new_puzzle);
            return Ok(turtle.done());
        }
    } else {
        let solution = cli::with_progress(puzzle.progress(), || puzzle.solve())?;
        match &args.solution {
            Some(file) => cli::write(file, &solution)?,
            None => cli::print(&solution)?,
        }
        if is_saving || args.solution.is_none() {
            let mut turtle = Turtle::open(&output);
            draw_solution(&mut turtle, &puzzle, &solution);
            return Ok(turtle.done());
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn print_count(args: &Args, mut puzzle: Puzzle, pieces: &Pieces) -> Result<(), Error> {
    if args.equal_pieces {
        puzzle = puzzle.with_equal_pieces();
    }
    let count = cli::with_progress(puzzle.progress(), || {
        if args.distinct {
            puzzle.count_distinct()
        } else {
            puzzle.count()
        }
    });
    if count == 0 {
        let reason = puzzle.why_unsolvable();
        let reason = reason
            .as_deref()
            .unwrap_or("every way to place the pieces was tried");
        let (labels, area) = (pieces.labels().join(" "), pieces.area());
        eprintln!("note: the puzzle has no solution: {reason}");
        eprintln!(
            "note: it read the pieces as {labels}, of {area} squares, and the board as\n{puzzle}"
        );
    }
    cli::print(count)
}

fn read_pieces(args: &Args) -> Result<Pieces, Error> {
    match &args.pieces {
        None => Ok(Pieces::default()),
        Some(name) if name == Path::new("pentominoes") => Ok(Pieces::pentominoes()),
        Some(file) => cli::read(file, Pieces::parse),
    }
}

fn read_puzzle(args: &Args, pieces: &Pieces) -> Result<Puzzle, Error> {
    let puzzle = match &args.input {
        Some(file) => cli::read(file, |text| Puzzle::parse(text, pieces))?,
        None if *pieces == Pieces::default() => Puzzle::default(),
        None if args.equal_pieces => {
            // On a board with no line of colours, pieces of one shape get one colour.
            let (rows, columns) = Puzzle::blank(pieces).size();
            Puzzle::parse(&format!("{}\n", "*".repeat(columns)).repeat(rows), pieces)?
        }
        None => Puzzle::blank(pieces),
    };
    Ok(if args.rings {
        puzzle.with_ring_rule()
    } else {
        puzzle
    })
}

fn protect_inputs(args: &Args) -> Result<(), Error> {
    for output in args.solution.iter().chain(args.output.files()) {
        if args
            .input
            .iter()
            .chain(&args.pieces)
            .any(|input| cli::would_overwrite(output, input))
        {
            return Err(Error::bad_input(format!(
                "{} is an input file: choose another name for the output",
                output.display()
            )));
        }
    }
    Ok(())
}

/// `tile_board *.txt` must not put the first puzzle's solution in the place of the second puzzle.
fn protect_other_files(args: &Args, pieces: &Pieces) -> Result<(), Error> {
    let is_stored = |file: &&PathBuf| file.is_file() && !file.starts_with("/dev");
    let Some(file) = args.solution.as_ref().filter(is_stored) else {
        return Ok(());
    };
    cli::read(file, |text| {
        let words: BTreeSet<&str> = text.split_whitespace().filter(|&it| it != ".").collect();
        if words.is_empty() || words == pieces.labels().iter().map(AsRef::as_ref).collect() {
            return Ok(());
        }
        Err(Error::bad_input(
            "this is no solution file, so it is not replaced: give one puzzle, and a new name for its solution",
        ))
    })
}
