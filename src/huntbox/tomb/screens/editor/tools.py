"""The editor's tools, and the keys that choose them."""

from enum import StrEnum


class Tool(StrEnum):
    """What a click or a drag does. Most place the thing that they are named after."""

    ZOMBIE = "Zombie"
    SANDWICH = "Sandwich"
    EXPLORER = "Explorer"
    TREASURE = "Treasure"
    ERASER = "Eraser"
    MOVE = "Move"
    WALL = "Wall"
    DOOR = "Door"
    KEY = "Key"
    TRAP = "Trap"
    MUMMY = "Mummy"
    JACKAL = "Jackal"
    PHARAOH = "Pharaoh"


TOOL_KEYS = dict(zip(Tool, "12345vwdkxmjp", strict=True))
ROOM_TOOLS = Tool.ZOMBIE, Tool.SANDWICH, Tool.EXPLORER, Tool.TREASURE
"""The tools for the course's four kinds of row, which all rules have."""
