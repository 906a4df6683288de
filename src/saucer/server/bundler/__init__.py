"""Joins the page's many small files into a few, since each request costs a round trip.

This runs in the server, so that the page needs no build step and no Node.
"""
