"""Writes imported style sheets into the sheet that imports them."""

import re
from collections.abc import Mapping

from saucer.server.bundler.addresses import relative, resolve

_COMMENT = re.compile(r"^ */\*.*?\*/\n?", re.MULTILINE | re.DOTALL)
_IMPORT = re.compile(r'^@import url\("([\w./-]+)"\)(?: layer\((\w+)\))?;$', re.MULTILINE)
_URL = re.compile(r'(?<=url\(")[\w.][\w./-]*(?="\))')


def bundle_styles(address: str, sources: Mapping[str, str]) -> str:
    def inline(found: re.Match[str]) -> str:
        other, layer = resolve(address, found[1]), found[2]
        if other == address or other not in sources:
            return found[0]
        rules = bundle_styles(other, {a: text for a, text in sources.items() if a != address})
        rules = _URL.sub(lambda url: relative(resolve(other, url[0]), address), rules)
        return f"@layer {layer} {{\n{rules}}}" if layer else rules

    return _IMPORT.sub(inline, _COMMENT.sub("", sources[address]))
