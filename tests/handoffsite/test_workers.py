"""The promises, against real processes that are killed, frozen and cut off."""

import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.chat import Chat, error_of
from tests.support.cluster import Cluster
from tests.support.provider import Call, Hold, Say, Transfer
from tests.support.server import eventually

pytestmark = pytest.mark.slow

REFUND = Call("refund", {"order_id": "7"})
CONVERSATIONS_PER_MINUTE = 4


@pytest.fixture(scope="module")
def cluster():
    limits = {"HANDOFF_CONVERSATIONS_PER_MINUTE": str(CONVERSATIONS_PER_MINUTE)}
    with Cluster(HANDOFF_LEASE_SECONDS="3", HANDOFF_TRUSTED_PROXIES="127.0.0.1", **limits) as cluster:
        yield cluster


@pytest.fixture
def pair(cluster, provider, shop):
    """Two workers. A traceback in the log of either fails the test."""
    cluster.postgres.start()
    cluster.redis.start()
    workers = cluster.workers(2)
    logged = [len(worker.log) for worker in workers]
    cluster.put_team(provider, shop)
    yield workers
    log = "".join(worker.log[start:] for worker, start in zip(workers, logged, strict=True))
    assert "Traceback" not in log, log


@pytest.fixture
def chat(cluster, pair):
    """A conversation whose requests go to the first worker."""
    return cluster.chat(pair[0])


@contextmanager
def frozen(worker):
    worker.process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        worker.process.send_signal(signal.SIGCONT)


def begin(chat, text="Hello"):
    response = chat.post("messages/", text=text, wait=0)
    assert response.status_code == 202, response.text
    return response.json()


def outcome(chat, turn):
    def ended():
        response = chat.request("GET", f"turns/{turn['id']}/")
        return response.is_success and response.json()["status"] not in ("queued", "running") and response

    return eventually(ended).json()


def test_a_reply_cut_off_by_kill_9_is_finished_by_the_other_worker(pair, chat, provider):
    provider.say(Transfer("billing"), Say("The first ", Hold(), "try."), "The second try.")
    with chat.on(pair[1]).socket() as tab:
        begin(chat, "I was charged twice")
        assert tab.until("delta")["text"] == "The first "
        pair[0].kill()
        turn = tab.until("turn.ended")["turn"]

    chat = chat.on(pair[1])
    assert (turn["status"], turn["owner"], len(turn["handoffs"])) == ("completed", "billing", 1)
    assert chat.transcript() == [("user", "I was charged twice"), ("agent", "The second try.")]
    assert tab.events == chat.events()
    assert len(provider.requests) == 3


def test_merged_messages_survive_kill_9(pair, chat, provider):
    provider.say(Say("Hel", first := Hold(), "lo."), Say(second := Hold(), "Lost."), "Q7 comes today.")
    begin(chat)
    first.wait()
    turns = [chat.post("messages/", text=text, merge=True, wait=0).json() for text in ("It is late", "Q7")]
    first.release()
    second.wait()
    pair[0].kill()

    assert [outcome(chat.on(pair[1]), turn)["reply"] for turn in turns] == ["", "Q7 comes today."]
    assert provider.requests[-1].last_text == "It is late\n\nQ7"


def test_a_tool_cut_off_by_kill_9_is_never_sent_again(pair, chat, provider, shop):
    provider.say(REFUND, "Next.")
    shop.hold()
    turn = begin(chat)
    shop.wait_for()
    queued = begin(chat, "Still there?")
    pair[0].kill()

    chat = chat.on(pair[1])
    failed = outcome(chat, turn)
    assert (failed["status"], failed["error"]["code"]) == ("failed", "tool_outcome_unknown")
    assert [event["status"] for event in chat.events("tool")] == ["started", "unknown"]
    assert error_of(chat.post(f"turns/{turn['id']}/retry/")) == (409, "not_retryable")
    assert outcome(chat, queued)["reply"] == "Next."
    assert len(shop.requests) == 1


def test_sigterm_lets_a_turn_finish_and_the_next_goes_on_from_it(cluster, pair, chat, provider):
    provider.say(Transfer("billing"), Say("One ", hold := Hold(), "moment."), "Done.")
    with chat.socket() as tab, ThreadPoolExecutor() as pool:
        asked = pool.submit(chat.send, "First")
        tab.until("delta")
        pair[0].process.terminate()
        eventually(lambda: refuses_connections(pair[0]))
        hold.release()
        assert tab.until("turn.ended")["turn"]["reply"] == asked.result()["reply"] == "One moment."
        with pytest.raises(ConnectionClosed) as closed:
            tab.until("nothing")
    assert closed.value.rcvd.code == 4503
    assert pair[0].process.wait(20) == 0

    restarted = cluster.workers(2)[1]
    turn = chat.on(restarted).send("Second")
    assert (turn["owner"], turn["handoffs"]) == ("billing", [])
    said = [("user", "First"), ("assistant", "One moment."), ("user", "Second")]
    assert provider.requests[-1].transcript == said


def refuses_connections(worker):
    try:
        httpx.get(f"{worker.url}/healthz", trust_env=False)
    except httpx.TransportError:
        return True
    return False


def test_a_second_signal_hands_the_turn_over_at_once(pair, chat, provider):
    provider.say(Say("Slow ", hold := Hold()), "Quick.")
    with ThreadPoolExecutor() as pool:
        pool.submit(chat.post, "messages/", text="Hello", client_id="a")
        hold.wait()
        pair[0].process.terminate()
        eventually(lambda: refuses_connections(pair[0]))
        pair[0].process.terminate()
        assert pair[0].process.wait(20) == 0  # though a request was still waiting
    assert chat.on(pair[1]).send("Hello", client_id="a")["reply"] == "Quick."


def test_a_worker_that_lost_its_lease_writes_nothing_more(pair, chat, provider, shop):
    provider.say(Say("Stale ", stale := Hold(), "words.", REFUND), Say("Fresh ", fresh := Hold(), "words."))
    with chat.on(pair[1]).socket() as tab:
        begin(chat)
        tab.until("delta")
        with frozen(pair[0]):
            tab.until("delta", text="Fresh ")
            stale.release()
        eventually(lambda: chat.get()["usage"]["model_calls"] == 1)  # all that it may still record
        fresh.release()
        tab.until("turn.ended")

    assert chat.transcript() == [("user", "Hello"), ("agent", "Fresh words.")]
    assert [delta["text"] for delta in tab.of("delta")] == ["Stale ", "Fresh ", "words."]
    assert len(chat.events("turn.ended")) == 1
    assert not shop.requests


def test_a_turn_is_taken_up_again_twice_at_most(pair, chat, provider):
    holds = [Hold() for _ in range(3)]
    provider.say(*(Say("Well ", hold) for hold in holds))
    turn = begin(chat)
    holds[0].wait()
    with frozen(pair[0]):
        holds[1].wait()
    with frozen(pair[1]):
        holds[2].wait()
    with frozen(pair[0]):
        failed = outcome(chat.on(pair[1]), turn)

    assert (failed["error"]["code"], failed["retryable"]) == ("interrupted", True)
    assert len(provider.requests) == 3


def test_two_tabs_on_two_workers_sending_at_once_see_one_history(pair, chat, provider):
    provider.respond = lambda request: f"Re {request.last_text}"
    with chat.socket() as left, chat.on(pair[1]).socket() as right:
        for number in range(5):
            for name, tab in (("left", left), ("right", right)):
                tab.say(f"{name} {number}", client_id=f"{name} {number}")
                tab.say(f"both {number}", client_id=f"both {number}")
        for _ in range(15):
            left.until("turn.ended")
            right.until("turn.ended")

    asked = [text for role, text in chat.transcript() if role == "user"]
    assert left.events == right.events == chat.events()
    assert sorted(asked) == [f"{name} {number}" for name in ("both", "left", "right") for number in range(5)]
    assert [event["turn"]["reply"] for event in left.of("turn.ended")] == [f"Re {text}" for text in asked]


def test_a_tab_that_joins_on_another_worker_gets_the_draft_and_can_stop_it(pair, chat, provider):
    provider.say(Say("One ", first := Hold(), "two ", second := Hold(), "three ", Hold(), "four"))
    with chat.socket() as here:
        here.say("Count")
        here.until("delta")
        first.release()
        here.until("delta")
        with chat.on(pair[1]).socket() as there:
            assert there.until("delta", offset=0)["text"] == "One two "
            second.release()
            assert there.until("delta", offset=8)["text"] == "three "
            there.send(type="cancel")
            assert here.until("turn.ended")["turn"]["status"] == "cancelled"

    assert chat.transcript() == [("user", "Count"), ("agent", "One two three ")]
    eventually(lambda: chat.get()["usage"]["model_calls"] == 1)  # it hung up on the provider


def test_without_redis_replies_arrive_whole_and_with_it_they_stream_again(cluster, pair, chat, provider):
    provider.say(Say("Cut ", cut := Hold(), "off."), Say("Streamed ", again := Hold(), "again."))
    there = chat.on(pair[1])
    with there.socket() as tab:
        begin(chat)
        tab.until("delta")
        cluster.redis.stop()
        cut.release()
        assert tab.until("turn.ended")["turn"]["reply"] == "Cut off."

        with there.socket(after=tab.events[-1]["seq"]) as late:
            begin(chat, "More")
            again.wait()
            cluster.redis.start()
            assert late.until("delta")["text"] == "Streamed "  # and never the draft that was cut off
        again.release()
        tab.until("turn.ended")
    assert tab.events == chat.events()


def test_a_reply_streams_again_if_its_reader_gets_redis_back_first(cluster, pair, chat, provider):
    provider.say(Say("Streamed ", hold := Hold(), "again."))

    def reader_has_redis():
        return pair[1].log.rfind("Redis is back") >= pair[1].log.rfind("Lost Redis")

    cluster.redis.stop()
    eventually(lambda: not reader_has_redis())
    with chat.on(pair[1]).socket() as tab:
        begin(chat)
        hold.wait()
        time.sleep(0.3)  # for the writer to read the first word, which nothing outside it can see
        with frozen(pair[0]):
            cluster.redis.start()
            eventually(reader_has_redis)
            time.sleep(0.1)  # for the reader to ask, and not be heard
        assert tab.until("delta")["text"] == "Streamed "
        hold.release()
        tab.until("turn.ended")


def test_a_turn_and_its_tabs_outlive_a_restart_of_postgresql(cluster, pair, chat, provider):
    provider.say(Say("Lost ", hold := Hold(), "words."))
    provider.default = "Said again."
    with chat.on(pair[1]).as_visitor.socket() as tab:
        turn = begin(chat)
        tab.until("delta")
        cluster.postgres.stop()
        hold.release()
        with ThreadPoolExecutor() as pool:
            health = pool.submit(pair[1].http.get, "/healthz")
            assert error_of(chat.request("GET")) == (503, "unavailable")
            assert health.result().status_code == 503
        cluster.postgres.start()
        ended = tab.until("turn.ended")["turn"]

    assert outcome(chat, turn)["status"] == "completed"
    assert chat.transcript() == [("user", "Hello"), ("agent", ended["reply"])]
    eventually(lambda: all(worker.http.get("/healthz").is_success for worker in pair))
    assert chat.on(pair[1]).send("Again")["status"] == "completed"


def test_the_workers_keep_one_retention_job_between_them(cluster, pair):
    assert cluster.postgres.query("SELECT count(*) FROM conversations_job WHERE kind = 'retention'") == [(1,)]


def test_workers_share_a_visitors_limit_and_keep_it_without_redis(cluster, pair):
    def start(worker, address):
        headers = {"X-Forwarded-For": address}
        return worker.http.post("/api/v1/conversations/", json={"team": "desk"}, headers=headers).status_code

    allowed = [201] * CONVERSATIONS_PER_MINUTE
    assert [start(pair[number % 2], "192.0.2.1") for number in range(6)] == [*allowed, 429, 429]
    cluster.redis.stop()
    assert [start(pair[0], "192.0.2.2") for _ in range(6)] == [*allowed, 429, 429]
    assert Chat.start(pair[0], "desk", cluster.key).send("Hello")["status"] == "completed"
