"""How zombies and sandwiches are stored and searched. You can read the rules without this."""
