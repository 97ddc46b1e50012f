"""A mailbox's two servers, which staff typed in and so may not lead into the server's own network."""

from django.utils.translation import gettext as _

from agents_app.network import is_exempt, why_unreachable
from conversations.models import Mailbox
from conversations.services.notifications.smtp import MailServer


async def imap_server(mailbox: Mailbox) -> MailServer:
    login = mailbox.username or mailbox.address, mailbox.password
    return await _checked(MailServer(mailbox.imap_host, mailbox.imap_port, mailbox.imap_security, *login))


async def smtp_server(mailbox: Mailbox) -> MailServer:
    username = mailbox.smtp_username or mailbox.username or mailbox.address
    login = username, mailbox.smtp_password or mailbox.password
    return await _checked(MailServer(mailbox.smtp_host, mailbox.smtp_port, mailbox.smtp_security, *login))


def why_unsafe(host: str, port: int, security: str) -> str:
    if security == Mailbox.Security.NONE and not is_exempt(host, port):
        return _("Only a server listed in HANDOFF_PRIVATE_HOSTS may be used without encryption.")
    return ""


async def _checked(server: MailServer) -> MailServer:
    """Refuses a private address. If the name leads to one only later, on connecting, TLS will fail."""
    if not server.password:
        raise ConnectionError(_("No password is saved. Enter it again."))
    where = server.host, server.port
    if obstacle := why_unsafe(*where, server.security) or await why_unreachable(*where):
        raise ConnectionError(obstacle)
    return server
