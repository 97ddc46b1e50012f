from django.conf import settings
from django.db import models


class Presence(models.Model):
    """When an operator last had the inbox open."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    seen_at = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.user)
