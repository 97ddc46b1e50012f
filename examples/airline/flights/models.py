from django.db import models


class Booking(models.Model):
    reference = models.CharField(max_length=6, unique=True)
    passenger = models.CharField(max_length=100)
    flight = models.CharField(max_length=8)
    seat = models.CharField(max_length=3)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["flight", "seat"], name="one_passenger_a_seat")]

    def __str__(self) -> str:
        return self.reference
