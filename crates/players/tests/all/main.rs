mod duel;
mod ground;
mod learning;
mod mistakes;
