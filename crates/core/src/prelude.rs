//! What nearly every game needs, in one import.

pub use crate::capability::axes::{Axes, Cut, Periods, Tables};
pub use crate::capability::solvers::{
    Cycles, Distances, GrundyValues, Horizon, ManyMoves, Patience, Payoffs, Prover, Reach, Shortcut,
    ValueEffort, Values,
};
pub use crate::capability::teaching::{
    Case, Census, Figure, Layer, Reasons, Sizes, Stated, Strategy, Variations,
};
pub use crate::error::{Code, Error, Fault, Problem, Result};
pub use crate::game::{Game, Questions};
pub use crate::job::{Pace, Task, done};
pub use crate::line::Line;
pub use crate::notation::{Keys, Notation};
pub use crate::packed::{Move, Packed, Position};
pub use crate::registry::{Entry, Opening};
pub use crate::rules::{Convention, Moves, Outcome, Rules, Side, Stop};
pub use crate::show::Show;
pub use crate::show::phrase::Phrase;
pub use crate::show::picture::{Cell, Cells, Ground, Picture, Piece, Row, Spot};
pub use crate::show::reason::{NimSum, Reason};
pub use crate::solution::{Basis, Solution, Wanted};
pub use crate::spec::{Spec, read, write_numbers};
pub use crate::value::algebra::Algebra;
