//! From rounds to standings and teams.
