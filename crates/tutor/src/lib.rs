//! What the page asks of any game. Each question is complete in itself, and is answered by the same code for
//! all games.

pub mod chance;
pub mod exercise;
pub mod family;
pub mod grade;
pub mod inspect;
pub mod opponent;
mod patience;
pub mod periodicity;
pub mod playable;
pub mod portrait;
pub mod positions;
pub mod question;
pub mod replay;
pub mod review;
pub mod setup;
pub mod space;
pub mod values;
pub mod variants;
pub mod working;
