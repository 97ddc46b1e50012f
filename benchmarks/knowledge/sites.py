"""Crawls documentation sites on loopback, and puts questions to the team that the admin would propose.

python -m benchmarks.knowledge.sites [SITE ...] [--url http://127.0.0.1:11434/v1 --model NAME] [--every N]
"""

import argparse
import threading
from collections import Counter
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import django
import yaml

from benchmarks.server import models_at, running_handoff
from tests.support.server import eventually

SITES = yaml.safe_load(Path(__file__).with_name("questions.yaml").read_bytes())


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@contextmanager
def serving(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def crawl(handoff, name):
    if not Path(SITES[name]["folder"]).exists():
        raise SystemExit(f"Install the Debian package {SITES[name]['package']} first.")
    with serving(SITES[name]["folder"]) as url:
        handoff.ask("POST", f"libraries/{name}/sites/", {"url": url})
        eventually(lambda: handoff.ask("GET", f"libraries/{name}/")["pages"], 3600)


def proposed_team(name):
    from agents_app.knowledge import proposal
    from agents_app.models import Document

    pages = Document.objects.filter(source__library__slug=name).values_list("title", "section")
    specialists = proposal.propose_specialists([proposal.Heading(*page) for page in pages])
    return proposal.team_file(name, specialists, ()) | {"slug": name}


def ask_all(handoff, team, questions):
    """Prints each reply, to be read, and yields how it went."""
    for question in questions:
        chat = handoff.start(team)
        while question:
            turn = chat.say(question["ask"])
            verdict = judge(question["pages"], turn, chat.get("messages/")["results"][-1])
            titles = [source["title"] for source in turn["sources"]]
            print(
                f"\n## {question['ask']}\n[{verdict}; {turn['owner']}; {titles}]\n{turn['reply']}", flush=True
            )
            yield verdict
            question = question.get("then")


def judge(pages, turn, message):
    """By its sources alone. Whether the words are right is for a reader to say."""
    if not pages:
        declined = message.get("offers_person") or turn["owner"] == "people"
        return "unanswerable, and said so" if declined else "unanswerable, but answered"
    paths = [source["url"].partition("#")[0].removesuffix("index.html") for source in turn["sources"]]
    wanted = tuple(f"/{page}.html".removesuffix("index.html") for page in pages)
    found = "a right page" if any(path.endswith(wanted) for path in paths) else "other pages"
    if not paths:
        return "no source"
    return f"{'listed' if turn['reply'].startswith('These pages') else 'answered from'} {found}"


def main(options):
    with running_handoff() as handoff:
        django.setup()
        counts = {}
        for name in options.site or SITES:
            crawl(handoff, name)
            team = proposed_team(name)
            if options.url:
                team |= models_at(options.url, {"main": options.model}) | {"default_model": "main"}
                team["agents"] = [agent | {"max_tokens": 200} for agent in team["agents"]]
            counts[name] = Counter(ask_all(handoff, team, SITES[name]["questions"][:: options.every]))
    for name, verdicts in counts.items():
        print(
            f"\n{name}", *(f"{count:>4}  {verdict}" for verdict, count in sorted(verdicts.items())), sep="\n"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", nargs="*", help=f"Any of: {', '.join(SITES)}.")
    parser.add_argument("--url", help="An OpenAI-compatible server. Without it, no model is used.")
    parser.add_argument("--model")
    parser.add_argument("--every", type=int, default=1, help="Ask only every Nth question.")
    main(parser.parse_args())
