"""The longest text and the largest number that anything stored may hold."""

MAX_NAME = 200
MAX_TEXT = 100_000
MAX_NUMBER = 9999
