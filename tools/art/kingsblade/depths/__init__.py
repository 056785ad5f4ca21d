"""The crypt, the ice field and the throne room."""
