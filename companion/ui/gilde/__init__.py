"""The screens of Gilde."""
