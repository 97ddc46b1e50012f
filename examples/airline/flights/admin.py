from django.contrib import admin

from flights.models import Booking

admin.site.register(Booking, list_display=["reference", "passenger", "flight", "seat"])
