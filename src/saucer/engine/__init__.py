"""What any game needs: a match, its record, the shuffle, bots and errors."""
