#!/bin/sh
# Puts Saucer, with its icon, in this user's menu. Run it again if you move this folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
share=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$share/applications" "$share/icons/hicolor/256x256/apps"
cp "$here/saucer.png" "$share/icons/hicolor/256x256/apps/"
{
  grep -v '^Exec=' "$here/Saucer.desktop"
  printf 'Path=%s\nExec=sh -c ./Saucer\n' "$here"
} > "$share/applications/saucer.desktop"
echo "Saucer is in your menu."
