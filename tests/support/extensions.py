"""Python tools and hooks, which a test's server loads through HANDOFF_EXTENSIONS.

They report through the database: each note is a Group, and a test opens a gate by making one.
"""

import asyncio
import sys
import time
from datetime import date
from decimal import Decimal
from functools import wraps
from typing import Annotated, Literal
from uuid import uuid4

from django.contrib.auth.models import Group
from pydantic import BaseModel, Field

from conversations.extensions import Context, on_handoff, tool


class Bag(BaseModel):
    kilos: float = Field(gt=0)


def note(text):
    Group.objects.create(name=f"note {text} {uuid4().hex}")


def notes():
    names = Group.objects.filter(name__startswith="note ").order_by("pk").values_list("name", flat=True)
    return [" ".join(name.split()[1:-1]) for name in names]


def open_gate():
    Group.objects.create(name="gate")


def wait_at_gate():
    note("waiting")
    deadline = time.monotonic() + 20
    while not Group.objects.filter(name="gate").exists() and time.monotonic() < deadline:
        time.sleep(0.02)


@tool
def book(
    context: Context,
    day: date,
    cabin: Literal["economy", "business"] = "economy",
    bags: list[Bag] | None = None,
    schema: Annotated[int, "A name that pydantic keeps"] = 1,
):
    """Book a flight.

    Args:
        day: When to leave.
    """
    note(f"booked {day.year} {cabin} {sum(bag.kilos for bag in bags or [])}")
    context.set_variables(booked=day.isoformat())
    return {"agent": context.agent, "team": context.team, "day": day, "città": "東京"}


@tool(name="count_notes", read_only=True)
async def count(customer: str):
    await Group.objects.acreate(name=f"note {customer} x")
    return Group.objects.filter(name__startswith="note ").values_list("name", flat=True)


@tool
def fail(context: Context, how: str):
    context.set_variables(failed=True)
    if how == "exit":
        sys.exit()
    raise {"refuse": ValueError("That seat is taken."), "crash": KeyError("s3cret")}[how]


def logged(function):
    return wraps(function)(lambda **arguments: function(**arguments))


@tool
@logged
async def decorated(context: Context):
    context.set_variables(price=Decimal("9.50"), day=date(2027, 3, 1))
    return await Group.objects.acount()


@tool
async def give_up(how: str):
    raise asyncio.CancelledError  # as awaiting a cancelled task of its own would


@tool
def slow(context: Context):
    context.set_variables(late=True)
    wait_at_gate()


@tool
async def slow_async():
    await asyncio.sleep(60)


@on_handoff(team="desk", target="seats")
def pick_flight(context: Context):
    if context.variables.get("hold"):
        wait_at_gate()
    note(f"{context.handoff.source}>seats by {context.handoff.trigger}")
    context.set_variables(flight=f"FLT-{len(notes())}")


@on_handoff(target="seats")
async def pick_gate(context: Context):
    context.set_variables(gate=f"gate of {context.variables.get('flight')}")


@on_handoff(target="crew")
def call_crew():
    note("crew called")


@on_handoff(target="broken")
def crash(context: Context):
    context.set_variables(flight="never")
    raise RuntimeError("No flights.")


@on_handoff(target="broken")
def overreach(context: Context):
    context.set_variables(flight="never", stops=["Oslo"])


@on_handoff(target="broken", timeout=0.05)
async def hang():
    await asyncio.sleep(60)
