from contextlib import AbstractContextManager

from opentelemetry.trace import Span, get_current_span, use_span


def carried_span() -> AbstractContextManager[Span]:
    """Call it in one thread and enter it in another, whose spans then nest under the caller's.

    Copying the whole context would do that too, but would bring along asgiref's choice of thread.
    """
    return use_span(get_current_span(), record_exception=False, set_status_on_exception=False)
