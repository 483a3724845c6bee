//! The library is held to the plain solutions that the book prints.
//!
//! This is a program of its own, because the solutions find each other at the top of their crate.

// The tests need only a part of each solution.
#![allow(dead_code)]

mod hex_agrees;
mod subtraction_agrees;

#[path = "../../stages/steps/subtraction/best-move/solution.rs"]
mod best_move;
#[path = "../../stages/steps/computer/bit-hex/solution.rs"]
mod bit_hex;
#[path = "../../stages/steps/computer/bits/solution.rs"]
mod bits;
#[path = "../../stages/steps/hex/board/solution.rs"]
mod board;
#[path = "../../stages/steps/hex/cell/solution.rs"]
mod cell;
#[path = "../../stages/steps/hex/chain/solution.rs"]
mod chain;
#[path = "../../stages/steps/hex/determinacy/solution.rs"]
mod determinacy;
#[path = "../../stages/steps/computer/flat/solution.rs"]
mod flat;
#[path = "../../stages/steps/hex/game-trait/solution.rs"]
mod game;
#[path = "../../stages/steps/subtraction/grundy/solution.rs"]
mod grundy;
#[path = "../../stages/steps/subtraction/heaps/solution.rs"]
mod heaps;
#[path = "../../stages/steps/hex/majority/solution.rs"]
mod majority;
#[path = "../../stages/steps/subtraction/misere/solution.rs"]
mod misere;
#[path = "../../stages/steps/rust/function/solution.rs"]
mod moves;
#[path = "../../stages/steps/hex/neighbours/solution.rs"]
mod neighbours;
#[path = "../../stages/steps/subtraction/nim-move/solution.rs"]
mod nim_move;
#[path = "../../stages/steps/subtraction/nim-sum/solution.rs"]
mod nim_sum;
#[path = "../../stages/steps/computer/node/solution.rs"]
mod node;
#[path = "../../stages/steps/subtraction/one-heap/solution.rs"]
mod one_heap;
#[path = "../../stages/steps/subtraction/period/solution.rs"]
mod period;
#[path = "../../stages/steps/rust/pile/solution.rs"]
mod pile;
#[path = "../../stages/steps/rust/player/solution.rs"]
mod player;
#[path = "../../stages/steps/computer/playout/solution.rs"]
mod playout;
#[path = "../../stages/steps/hex/position/solution.rs"]
mod position;
#[path = "../../stages/steps/hex/refute/solution.rs"]
mod refute;
#[path = "../../stages/steps/computer/memo/solution.rs"]
mod solver;
#[path = "../../stages/steps/hex/stones/solution.rs"]
mod stones;
#[path = "../../stages/steps/hex/strategies/solution.rs"]
mod strategies;
#[path = "../../stages/steps/hex/thief/solution.rs"]
mod thief;
#[path = "../../stages/steps/computer/tree/solution.rs"]
mod tree;
#[path = "../../stages/steps/hex/walk/solution.rs"]
mod walk;
#[path = "../../stages/steps/hex/winner/solution.rs"]
mod winner;
