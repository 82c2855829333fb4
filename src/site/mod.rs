//! The static results site.
