"""The workshop's parts: hosting a visitor's bot, playing its games and describing its view."""
