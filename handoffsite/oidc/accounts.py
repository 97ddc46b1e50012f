"""Which member of staff the provider has vouched for. It never makes a user, and grants no role."""

from collections.abc import Mapping
from typing import Any

from django.contrib.auth.models import User
from django.utils.translation import gettext as _


class NotSignedIn(Exception):
    """Its message is for the person who tried."""


def staff_member_for(claims: Mapping[str, Any]) -> User:
    email = claims.get("email")
    if not (email and isinstance(email, str)):
        raise NotSignedIn(_("The provider gave no e-mail address. It must allow the scope “email”."))
    if claims.get("email_verified") not in (True, "true"):  # some providers send it as text
        raise NotSignedIn(_("The provider has not verified that %s is yours.") % email)
    # Only ASCII letters may differ in case. A database would also take “ı” for “i”, which is another address.
    address = email.encode().lower()
    users = [user for user in User.objects.exclude(email="") if user.email.encode().lower() == address]
    allowed = [user for user in users if user.is_active and user.is_staff]
    if not users:
        raise NotSignedIn(_("No user here has the address %s. Ask an administrator to add you.") % email)
    if not allowed:
        raise NotSignedIn(_("The user with the address %s is inactive, or is not staff.") % email)
    if len(allowed) > 1:
        raise NotSignedIn(_("Several users have the address %s. Ask an administrator to keep one.") % email)
    return allowed[0]
