"""Keeping the code in a Markdown text out of the way while the rest is rewritten."""

import re

# Unicode keeps these two for a program's own use, so no text has a claim to them.
OPEN, CLOSE = "\ufdd0", "\ufdd1"
PLACE = re.compile(f"{OPEN}(\\d+){CLOSE}")
FENCE = re.compile(r"((?:[ \t>]|[-*+] |\d+[.)] )*+)(`{3,}+(?!.*`)|~{3,}+(?!.*~))")
INLINE_CODE = re.compile(r"(?<![`\\])(`{1,3}+)(?!`)(?:[^\n]|\n(?!\s*\n)){1,500}?(?<!`)\1(?!`)")
# An indented block is not code when it belongs to a list item, a tag or an admonition.
INDENTED_CODE = re.compile(
    r"(\A\n*|^(?![-*+] |\d+[.)] |!!!|\?\?\?|===|:::|[<>])\S.*\n\n+)"
    r"((?: {4}|\t).*(?:\n+(?: {4}|\t).*)*+)",
    re.M,
)


class Verbatim:
    """Each `hide_` method leaves a placeholder on one line, and `restore` puts the code back."""

    def __init__(self) -> None:
        self.pieces: list[str] = []

    def hide_fences(self, text: str) -> str:
        text = text.replace(OPEN, "")
        if "```" not in text and "~~~" not in text:
            return text
        kept = []
        lines = iter(text.split("\n"))
        for line in lines:
            if fence := FENCE.match(line):
                margin, marks = fence.groups()
                block = [line[len(margin) :]]
                for code in lines:
                    indent = len(code) - len(code.lstrip(" \t>" if ">" in margin else " \t"))
                    block.append(code[min(indent, len(margin)) :])
                    if code[indent:].startswith(marks) and not code[indent:].rstrip().strip(marks[0]):
                        break
                line = margin + self.hide("\n".join(block))
            kept.append(line)
        return "\n".join(kept)

    def hide_indented(self, text: str) -> str:
        return INDENTED_CODE.sub(lambda block: block[1] + self.hide(self.restore(block[2])), text)

    def hide_inline(self, text: str) -> str:
        return INLINE_CODE.sub(lambda span: self.hide(self.restore(span[0]).replace("\n", " ")), text)

    def restore(self, text: str) -> str:
        return "\n".join(map(self._restore_line, text.split("\n"))) if OPEN in text else text

    def _restore_line(self, line: str) -> str:
        """A block's later lines get the margin of the list item or quotation in which it stands."""
        if OPEN not in line:
            return line
        margin = "\n" + re.sub(r"[^>\t]", " ", line[: line.index(OPEN)][:40])
        return PLACE.sub(lambda place: self.pieces[int(place[1])].replace("\n", margin), line)

    def hide(self, code: str) -> str:
        self.pieces.append(code)
        return f"{OPEN}{len(self.pieces) - 1}{CLOSE}"
