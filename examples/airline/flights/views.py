from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from conversations import client


def chat(request: HttpRequest) -> HttpResponse:
    """Opens a chat as one passenger. A real site would take the booking from whoever has signed in."""
    conversation = client.start("airline", variables={"booking": "KQ7M2P"})
    session = f"conversation={conversation['id']}&token={conversation['token']}"
    return redirect(reverse("handoff:chat", args=["airline"], fragment=session))
