import pytest

from agents_app.matching.ngrams import DistinctiveWords
from agents_app.matching.phrasing import fitted_phrasing, mentions_in
from agents_app.matching.wording import terms, tokens

EXAMPLES = [
    ["Book a ferry", "Ferry times", "渡轮几点", "订渡轮"],
    ["Parcels to send", "My parcel", "寄包裹", "包裹丢了"],
]
WORDS = DistinctiveWords([[terms(text) for text in group] for group in EXAMPLES])


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Is my PARCEL on the ferry?", {0: ("is my parcel on the", "?"), 1: ("is my", "on the ferry ?")}),
        ("坐渡轮吗？", {0: ("坐", "吗 ?")}),
        ("Good morning", {}),
        ("", {}),
    ],
)
def test_a_mention_is_an_agents_most_typical_word_with_what_surrounds_it(text, found):
    mentions = mentions_in(tokens(text), WORDS, agents=2)
    assert {each.agent: (" ".join(each.before), " ".join(each.after)) for each in mentions} == found


@pytest.mark.parametrize(
    ("opening", "follow_up"),
    [
        ("Thanks. I also need a zorb.", "Does it come with a zorb?"),
        ("另外我想找一家陶艺馆", "它周边有陶艺馆吗？"),
    ],
)
def test_a_request_is_told_from_a_follow_up_on_a_subject_never_seen(opening, follow_up):
    opens_subject = fitted_phrasing().opens_subject
    assert opens_subject(tokens(opening)) > 0 > opens_subject(tokens(follow_up))
