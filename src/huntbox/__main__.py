"""Lets `python -m huntbox` stand for the `huntbox` command."""

from huntbox.cli.main import main

if __name__ == "__main__":
    main()
