"""Buttons, charts, dialogs and the bar of keys, all drawn on a `Canvas`."""
