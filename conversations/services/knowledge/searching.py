from agents_app.knowledge.ranking import Query
from agents_app.knowledge.search import indexes_of, search
from agents_app.models import Library
from conversations.services.representations import Json


def search_library(library: Library, words: str, limit: int) -> list[Json]:
    """The passages that an agent would find, best first."""
    return [
        {
            "title": each.title,
            "url": each.url,
            "text": "\n\n".join(filter(None, [" › ".join(each.headings), each.text])),
            "score": round(each.score, 4),
        }
        for each in search(indexes_of([library.slug]), Query(words), limit)
    ]
