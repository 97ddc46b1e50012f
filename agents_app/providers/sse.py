"""Server-sent events. httpx's line reader also splits at U+2028, which corrupts JSON; bytes do not."""


class EventParser:
    def __init__(self) -> None:
        self._unfinished_line: list[bytes] = []
        self._data: list[bytes] = []
        self._after_cr = False

    def feed(self, chunk: bytes) -> list[str]:
        """The data of each event that this chunk completes."""
        if self._after_cr:
            chunk = chunk.removeprefix(b"\n")
        self._after_cr = chunk.endswith(b"\r")
        lines = chunk.splitlines()
        rest = lines.pop() if lines and not chunk.endswith((b"\n", b"\r")) else b""
        if lines and self._unfinished_line:
            lines[0] = b"".join([*self._unfinished_line, lines[0]])
            self._unfinished_line.clear()
        if rest:
            self._unfinished_line.append(rest)

        events = []
        for line in lines:
            if line.startswith(b"data:"):
                self._data.append(line[5:])
            elif not line and self._data:
                if data := b"\n".join(self._data).strip():
                    events.append(data.decode(errors="replace"))
                self._data.clear()
        return events

    def finish(self) -> list[str]:
        """A last event that lacks its blank line, unless it stops part-way."""
        return [data for data in self.feed(b"\n\n\n") if data.endswith(("}", "[DONE]"))]
