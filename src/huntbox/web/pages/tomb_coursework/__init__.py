"""Checking a student's output against a tomb level, as `huntbox tomb compare` does."""

from huntbox.web.pages.tomb_coursework.page import CourseworkPage

PAGE = CourseworkPage
