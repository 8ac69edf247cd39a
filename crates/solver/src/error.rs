//! Failures as codes with arguments. The page's catalogues turn them into sentences.

use crate::rules::Position;
use serde::Serialize;
use std::fmt;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The kind of a failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Code {
    /// Not well formed.
    Invalid,
    /// Well formed, but against the rules.
    IllegalMove,
    /// Well formed, but past a limit.
    TooLarge,
    /// Well formed, but outside the product.
    Unsupported,
}

/// Why a spec has no answer, and where in it the cause lies.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, rename = "Failure"))]
#[serde(rename_all = "camelCase")]
pub struct Error {
    code: Code,
    key: &'static str,
    /// For `moves`: which of them, counted from 1.
    move_number: Option<usize>,
    pub(crate) problem: Problem,
}

impl Error {
    /// The kind of the failure.
    pub fn code(&self) -> Code {
        self.code
    }

    /// The key of the spec that is at fault.
    pub fn key(&self) -> &str {
        self.key
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {:?}", self.key, self.problem)
    }
}

impl std::error::Error for Error {}

/// An `item` counts the entries of a list from 1, and is absent where there is only one.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Problem {
    Missing,
    UnknownName { text: String, choices: Vec<&'static str> },
    NotANumber { text: String, item: Option<usize> },
    Negative { text: String, item: Option<usize> },
    Fraction { text: String, item: Option<usize> },
    Gap { item: usize },
    GroupedDigits { text: String },
    WrongCount { count: usize, expected: usize },
    ZeroTake,
    NotASize { text: String },
    EmptyBoard,
    NotACell { text: String },

    GameOver,
    NoSuchMove { from: Position, to: Position },
    OffBoard { cell: String, last: String },
    Occupied { cell: String },

    TextTooLong { limit: usize },
    NumberTooLarge { text: String, item: Option<usize>, limit: u64 },
    TooManyItems { count: usize, limit: usize },
    BoardTooLarge { limit: u64 },
    TableTooLarge { limit: u64 },
    TooManyMoves { limit: u64 },
    NoPeriodInReach { limit: u64 },
    SearchTooLarge { limit: u64 },
    TooLargeToPlay { heap: u64, heaps: usize },

    NoTable,
    NotSupported,
    NoExercise,
}

impl Problem {
    pub fn at(self, key: &'static str) -> Error {
        Error { code: self.code(), key, move_number: None, problem: self }
    }

    pub fn at_move(self, number: usize) -> Error {
        Error { move_number: Some(number), ..self.at("moves") }
    }

    pub fn is_illegal(&self) -> bool {
        self.code() == Code::IllegalMove
    }

    fn code(&self) -> Code {
        use Problem::*;
        match self {
            Missing
            | UnknownName { .. }
            | NotANumber { .. }
            | Negative { .. }
            | Fraction { .. }
            | Gap { .. }
            | GroupedDigits { .. }
            | WrongCount { .. }
            | ZeroTake
            | NotASize { .. }
            | EmptyBoard
            | NotACell { .. } => Code::Invalid,
            GameOver | NoSuchMove { .. } | OffBoard { .. } | Occupied { .. } => Code::IllegalMove,
            TextTooLong { .. }
            | NumberTooLarge { .. }
            | TooManyItems { .. }
            | BoardTooLarge { .. }
            | TableTooLarge { .. }
            | TooManyMoves { .. }
            | NoPeriodInReach { .. }
            | SearchTooLarge { .. }
            | TooLargeToPlay { .. } => Code::TooLarge,
            NoTable | NotSupported | NoExercise => Code::Unsupported,
        }
    }
}
