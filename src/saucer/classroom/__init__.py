"""A live class: its pupils, their tables and answers, and the teacher's commands.

A class is a log in the same store as the rooms. Its tables are rooms that it keeps in step with it.
"""
