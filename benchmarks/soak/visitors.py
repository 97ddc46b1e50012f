"""People who chat. Each conversation is audited as it ends, so a run that is cut short still counts."""

import random

from benchmarks.soak import audit
from benchmarks.soak.script import CHAT_KINDS, Line
from tests.support.chat import Chat

TURNS_EACH = 20
SILENT_SECONDS = 120


def lines_for(number, kinds, count):
    chosen = random.Random(number).choices(list(kinds), list(kinds.values()), k=count)
    return [Line(kind, number, turn) for turn, kind in enumerate(chosen)]


def start_chat(run):
    created = run.ask("POST", "conversations/", json={"team": "desk"}).json()
    return created["id"], created["token"]


def audit_conversation(run, conversation, lines, stranger):
    """Gives its turns. `stranger` is the id and token of another conversation."""
    events = run.events(conversation)
    run.report(conversation, audit.faults_of_history(lines, events))
    sent = dict(line.file for line in lines if line.file)
    for file in (file for event in events for file in event.get("files", ())):
        path = f"conversations/{conversation}/files/{file['id']}/"
        if run.ask("GET", path).content != sent[file["name"]]:
            run.report(conversation, [f"{file['name']} has other bytes than were sent"])
        for route in (path, path.replace(conversation, stranger[0])):
            run.ask("GET", route, stranger[1], expect=(401, 403, 404))
        run.files.add(file["id"])
    turns = audit.ended_turns(events)
    run.ended += zip(lines, turns, strict=False)
    return turns


class Visitor:
    """Sends its messages one by one. When a connection breaks it sends again, as a real client would."""

    def __init__(self, run, number, stranger):
        self.run, self.number, self.stranger = run, number, stranger
        self.lines = lines_for(number, CHAT_KINDS, TURNS_EACH)
        self.by_socket = number % 2 == 0
        self.frames, self.uploads = [], {}

    def visit(self):
        if self.run.stopping.is_set():
            return
        with self.run.reporting(f"chat {self.number}"):
            self.id, self.token = start_chat(self.run)
            if self.by_socket:
                self.run.until(self._over_socket, f"the socket of {self.id}")
            else:
                self._over_rest()
            self._audit()

    def _post(self, path, **options):
        return self.run.ask("POST", f"conversations/{self.id}/{path}", self.token, **options).json()

    def _message(self, line):
        if line.file and line not in self.uploads:
            self.uploads[line] = [self._post("files/", files={"file": line.file})["id"]]
        return {"text": line.text, "client_id": line.tag, "files": self.uploads.get(line, [])}

    def _over_rest(self):
        for line in self.lines:
            self.frames.append(
                {"type": "response", "turn": self._post("messages/", json=self._message(line))}
            )

    def _over_socket(self, worker):
        last_seq = max((frame.get("seq", 0) for frame in self.frames), default=0)
        with Chat(worker, self.id, self.token).socket(hello=False) as tab:
            tab.frames = self.frames  # so that they outlast the connection
            tab.send(type="hello", token=self.token, after=last_seq)
            self._wait(tab, "ready")
            while waiting := self.lines[len(tab.of("turn.ended")) :]:
                tab.say(**self._message(waiting[0]))
                self._wait(tab, "turn.ended")
        return True

    def _wait(self, tab, type):
        try:
            tab.until(type, SILENT_SECONDS)
        except TimeoutError:
            raise AssertionError(f"stuck: the socket of {self.id} is open, and gives no {type}") from None

    def _audit(self):
        turns = audit_conversation(self.run, self.id, self.lines, self.stranger)
        stored = self.run.events(self.id, self.token)
        self.run.report(self.id, audit.faults_of_shown(self.number, audit.as_shown(self.frames + stored)))
        if self.by_socket and [frame for frame in self.frames if "seq" in frame] != stored:
            self.run.report(self.id, ["its socket did not get exactly the stored events"])
        if [frame["turn"]["id"] for frame in self.frames if "turn" in frame] != [
            turn["id"] for turn in turns
        ]:
            self.run.report(self.id, ["the turns that it was told of are not the stored ones"])
