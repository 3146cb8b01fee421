"""The hunt in a terminal: what is drawn, said and asked. No rule is decided here."""
