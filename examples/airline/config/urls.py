from django.contrib import admin
from django.urls import include, path
from flights.views import chat

urlpatterns = [
    path("", chat),
    path("admin/", admin.site.urls),
    path("support/", include("handoffsite.embedded.urls")),
]
