"""The screens. Only this package turns results and refusals into words."""
