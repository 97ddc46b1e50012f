"""Keeps mixed Hebrew and Latin text in order in HTML, by the rules of static/chat/direction.js."""

import regex
from bs4 import BeautifulSoup, Tag

_RIGHT_TO_LEFT = regex.compile(r"[\p{Hebrew}\p{Arabic}]")
_LATIN_RUN = regex.compile(
    r"([+#$€£]?[\p{Latin}\d](?:[!#-'*-/:;=?@_~]{0,9}[\p{Latin}\d]| [\p{Latin}\d]|"
    r"(?<=\p{L})[,.:;!?] \p{Latin}| \([ -'*-~]{1,80}\))*[/%]?)"
)


def reads_right_to_left(text: str) -> bool:
    """By its words and not its first letter, since a Hebrew sentence may begin with "PayPal"."""
    words = [word for word in text.split() if regex.search(r"\p{L}", word) and "://" not in word]
    count = sum(bool(_RIGHT_TO_LEFT.search(word)) for word in words)
    return count > 0 and count / len(words) >= (0.2 if _RIGHT_TO_LEFT.search(words[0]) else 0.45)


def with_directions(html: str) -> str:
    """Each block gets its own direction. HTML with no right-to-left letter is left as it is."""
    if not _RIGHT_TO_LEFT.search(html):
        return html
    soup = BeautifulSoup(html, "html.parser")
    for block in soup.find_all(recursive=False):
        is_right_to_left = block.name != "pre" and reads_right_to_left(block.get_text(" "))
        block["dir"] = "rtl" if is_right_to_left else "ltr"
        if is_right_to_left:
            _isolate_latin(soup, block)
    return str(soup)


def _isolate_latin(soup: BeautifulSoup, block: Tag) -> None:
    """Or 2024-AB would be shown as AB-2024. Mail programs know `dir` better than <bdi>."""
    for text in block.find_all(string=True):
        pieces = enumerate(_LATIN_RUN.split(str(text)))
        text.replace_with(
            *(soup.new_tag("span", dir="ltr", string=each) if n % 2 else each for n, each in pieces)
        )
