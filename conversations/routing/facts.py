"""Reads a required fact from a message, for when the owner's model does not pass it on."""

import re

# A word such as an order number or an address, unlike those of "I can't find it".
IDENTIFIER = r"(?<![\w.@+$€£-])((?=[\w.@+-]*[\d@])\w[\w.@+-]+\w)"
LONGEST_ANSWER = 5  # words
ANOTHER = re.compile(r"\b(?:(?:an)?other|different|second|new|previous|earlier)\b", re.IGNORECASE)


def only_identifier(text: str) -> str:
    """From a short answer alone: "No idea, I bought it in 2023" gives no order number."""
    found = re.findall(IDENTIFIER, text, re.ASCII)
    return found[0] if len(found) == 1 and len(text.split()) <= LONGEST_ANSWER else ""


def labelled_identifier(fact: str, text: str) -> str:
    """The 5820 of "order 5820" or "my order number is 5820", for a fact named like `order_id`."""
    label = re.escape(fact.split("_", maxsplit=1)[0])
    found = re.findall(rf"\b{label}(?: (?:number|id|is))*[ :#]+{IDENTIFIER}", text, re.ASCII | re.IGNORECASE)
    return found[0] if len(set(found)) == 1 else ""


def means_another(text: str) -> bool:
    """Whether the visitor may have left the order, or whatever else, that was last looked up."""
    return bool(ANOTHER.search(text) or re.search(r"\d{3}", text))
