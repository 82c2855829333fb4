//! The judge's desk: what to look at after a round, and why each score is what it is.
