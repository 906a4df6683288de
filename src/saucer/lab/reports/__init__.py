"""What the laboratory found.

`simulation` and `tournament` make a report as JSON data. `text`, `csv` and `plot` draw either.
"""
