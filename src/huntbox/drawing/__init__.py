"""Drawing in pure Python: figures, the camera, widgets and screens.

A back end, such as `huntbox.display` for pygame, implements the protocols `Canvas`, `Painter`,
`Sprite`, `SpriteMaker`, `Speaker` and `BackgroundTask`, and feeds input to an `InputRouter`.
It calls a screen's `on_wheel` and `on_close` itself.
"""
