"""The games that come with Saucer, one package each."""
