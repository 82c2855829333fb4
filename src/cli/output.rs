//! Where results go: standard output, or a file that is replaced whole.
