"""Reads a required fact from a message, for when the owner's model does not pass it on."""

import re

# A word such as an order number or an address, unlike those of "I can't find it".
IDENTIFIER = r"(?<![\w.@+-])((?=[\w.@+-]*[\d@])\w[\w.@+-]+\w)"


def only_identifier(text: str) -> str:
    found = re.findall(IDENTIFIER, text, re.ASCII)
    return found[0] if len(found) == 1 else ""


def labelled_identifier(fact: str, text: str) -> str:
    """The 5820 of "order 5820" or "my order number is 5820", for a fact named like `order_id`."""
    label = re.escape(fact.split("_", maxsplit=1)[0])
    found = re.findall(rf"\b{label}(?: (?:number|id|is))*[ :#]+{IDENTIFIER}", text, re.ASCII | re.IGNORECASE)
    return found[0] if len(set(found)) == 1 else ""
