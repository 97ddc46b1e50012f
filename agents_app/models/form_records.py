from django.db import models


class FormRecord(models.Model):
    """What the admin remembers of a sent form: its answer, or the secrets typed into it."""

    digest = models.CharField(max_length=64, primary_key=True)
    sealed = models.TextField(blank=True)  # empty while the form is being handled
    created_at = models.DateTimeField(auto_now_add=True)
    expires_at = models.DateTimeField(db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.digest
