//! The options that name a round's inputs, shared by `grade`, `review`, `stats` and `publish`.
