"""The Matrix channel. docs/architecture.md says which parts of nio it uses, and why."""
