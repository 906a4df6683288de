"""The script that PyInstaller freezes."""

from saucer.cli.desktop import main

main()
