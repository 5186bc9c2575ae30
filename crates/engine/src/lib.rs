//! What every game is made of: the traits, sides, dice, rule ids and exact odds.
