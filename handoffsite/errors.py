from django.core.exceptions import DisallowedHost, RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.http.request import split_domain_port
from django.template.loader import render_to_string


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Django's own page says only "Bad Request (400)"."""
    context = {
        "wrong_host": isinstance(exception, DisallowedHost),
        "host": split_domain_port(request.headers.get("Host", ""))[0],
        "too_large": isinstance(exception, RequestDataTooBig | TooManyFieldsSent | TooManyFilesSent),
    }
    return HttpResponseBadRequest(render_to_string("400.html", context))
