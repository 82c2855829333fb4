//! Plain shapes: how a rule says what it looks like.
