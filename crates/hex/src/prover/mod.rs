//! Proofs for Hex under normal play, without the swap, on boards of up to 13 × 13.
//!
//! Any position is welcome, with any number of stones and either player to move. If a player's stones join
//! their edges, that player has won and there are no moves.
//!
//! A position becomes a `graph`, and loses its `inferior` cells. The opponent's `links` then either prove a
//! win or confine the mover to a few cells. These are the `moves` of a `node`, in the order that both sides'
//! `outlook` suggests, for the `search` to try. Its proofs become `lemmas` for the positions nearby.

mod carriers;
mod circuit;
mod connections;
mod estimate;
mod graph;
mod inferior;
mod lemmas;
mod links;
mod moves;
mod node;
mod openings;
mod outlook;
mod root;
mod search;
mod set;
mod survey;
mod table;
#[cfg(test)]
mod tests;

pub use connections::{Connections, End, connections};
pub use estimate::estimate;
pub use openings::stored;
pub use root::{Effort, verdict};
pub use survey::{Judgement, Survey, survey};
