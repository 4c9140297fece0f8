"""What all screens are made of. A screen knows no host: docs/architecture.md says how they meet."""
