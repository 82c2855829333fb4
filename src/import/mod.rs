//! From other programs' puzzle formats to manifest text.
