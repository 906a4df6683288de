"""Builds the double-click app. These modules run in the environment that has PyInstaller."""
