"""The pilot. It knows its own hand and code and what is public, and is compiled like the rules."""
