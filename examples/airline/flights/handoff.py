"""The airline's tools and hook. Handoff imports this module because of its name."""

from typing import Annotated, Literal

from django.db import IntegrityError
from pydantic import Field

from conversations.extensions import Context, on_handoff, tool
from flights.models import Booking

ROWS = range(1, 10)
LETTERS = {"window": "AD", "aisle": "BC"}


@on_handoff(team="airline", target="seats")
async def look_up_booking(context: Context) -> None:
    """The seat agent's prompt names the flight and the seat."""
    if booking := await Booking.objects.filter(reference=context.variables.get("booking")).afirst():
        context.set_variables(flight=booking.flight, seat=booking.seat)


@tool(read_only=True)
def free_seats(context: Context, side: Literal["window", "aisle"] | None = None) -> list[str]:
    """List the free seats on the passenger's flight.

    Args:
        side: Only seats of this kind.
    """
    taken = set(Booking.objects.filter(flight=_booking(context).flight).values_list("seat", flat=True))
    seats = (f"{row}{letter}" for row in ROWS for letter in (LETTERS[side] if side else "ABCD"))
    return [seat for seat in seats if seat not in taken]


@tool
def update_seat(context: Context, seat: Annotated[str, Field(pattern="^[1-9][A-D]$")]) -> str:
    """Move the passenger to another seat.

    Args:
        seat: Its row and letter, such as 4C.
    """
    booking = _booking(context)
    booking.seat = seat
    try:
        booking.save()
    except IntegrityError:
        raise ValueError(f"{seat} is taken.") from None
    context.set_variables(seat=seat)
    return f"Moved to {seat} on {booking.flight}."


def _booking(context: Context) -> Booking:
    """From a variable, which neither the visitor nor the model can set."""
    return Booking.objects.get(reference=context.variables.get("booking"))
