from django.urls import re_path

from conversations.openai_api.views import ChatCompletions, Models, NoSuchRoute

urlpatterns = [
    re_path(r"^chat/completions/?$", ChatCompletions.as_view()),
    re_path(r"^models/?$", Models.as_view()),
    re_path(r"^models/(?P<slug>[^/]+)/?$", Models.as_view()),
    re_path("", NoSuchRoute.as_view()),
]
