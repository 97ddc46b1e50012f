"""Real mail servers on loopback, both with TLS and a login. They need nothing of pytest or Django.

    with Dovecot() as imap, SmtpServer() as smtp:
        Mailbox.objects.create(team=team, **mailbox_fields("help@shop.example", imap, smtp))
        imap.deliver("help@shop.example", raw_mail)

Whatever connects must have SSL_CERT_FILE set to `certificates.trusted_certificates()`.
"""

import getpass
import grp
import os
import pwd
import shutil
import signal
import socket
import ssl
import subprocess
import tempfile
import time
from contextlib import suppress
from email import message_from_bytes, policy
from pathlib import Path

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from imapclient import IMAPClient

from tests.support.certificates import authority

DOVECOT = Path("/usr/sbin/dovecot")
PASSWORD = "correct-horse"

# For Dovecot 2.3. Root may not own mail or run the login process, so there Debian's own users do.
CONFIGURATION = """
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/log
protocols = imap
listen = 127.0.0.1
ssl = required
ssl_cert = <{folder}/server.pem
ssl_key = <{folder}/server.pem
auth_failure_delay = 0
default_internal_user = {user}
default_internal_group = {group}
default_login_user = {login_user}
first_valid_uid = 1
mail_location = maildir:{folder}/mail/%u
mail_fsync = never
passdb {{
  driver = static
  args = password={password}
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={folder}/mail/%u
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {starttls_port}
  }}
  inet_listener imaps {{
    port = {port}
  }}
}}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Dovecot:
    """Every user name is an account, whose password is PASSWORD."""

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="dovecot-"))
        self.port, self.starttls_port = free_port(), free_port()
        self._configure()
        command = [DOVECOT, "-F", "-c", self.folder / "dovecot.conf"]
        self.process = subprocess.Popen(command, start_new_session=True)
        while self.process.poll() is None:
            with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", self.port)):
                return self
            time.sleep(0.02)
        raise AssertionError(f"Dovecot did not start: see {self.folder}")

    def __exit__(self, *exception):
        os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        shutil.rmtree(self.folder, ignore_errors=True)

    def client(self, account):
        context = ssl.create_default_context(cadata=authority().cert_pem.bytes().decode())
        client = IMAPClient("127.0.0.1", self.port, ssl_context=context, timeout=30)
        client.login(account, PASSWORD)
        return client

    def deliver(self, account, *mails, folder="INBOX", **options):
        with self.client(account) as client:
            for mail in mails:
                client.append(folder, mail, **options)

    def unread(self, account):
        with self.client(account) as client:
            client.select_folder("INBOX", readonly=True)
            return len(client.search("UNSEEN"))

    def _configure(self):
        user, login_user = ("dovecot", "dovenull") if os.geteuid() == 0 else [getpass.getuser()] * 2
        group = grp.getgrgid(pwd.getpwnam(user).pw_gid).gr_name
        self.folder.chmod(0o755)
        (self.folder / "mail").mkdir()
        shutil.chown(self.folder / "mail", user, group)
        certificate = authority().issue_cert("127.0.0.1")
        certificate.private_key_and_cert_chain_pem.write_to_path(self.folder / "server.pem")
        names = {"user": user, "group": group, "login_user": login_user, "password": PASSWORD}
        (self.folder / "dovecot.conf").write_text(CONFIGURATION.format(**vars(self), **names))


class SmtpServer:
    """Takes mail only over TLS and after a login. It has no user called nobody."""

    def __init__(self, security="starttls"):
        self.security = security

    def __enter__(self):
        self.port, self.received, self.busy = free_port(), [], False
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        authority().issue_cert("127.0.0.1").configure_cert(context)
        encryption = {
            "starttls": {"tls_context": context, "require_starttls": True, "auth_required": True},
            "tls": {"ssl_context": context, "auth_require_tls": False},  # it knows only of STARTTLS
        }
        self.controller = Controller(
            self, "127.0.0.1", self.port, authenticator=self._check_login, **encryption[self.security]
        )
        self.controller.start()
        return self

    def __exit__(self, *exception):
        self.controller.stop()

    async def handle_RCPT(self, server, session, envelope, address, options):
        if not session.authenticated:
            return "530 Authentication required"
        if address.startswith("nobody@"):
            return "550 No such user"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if self.busy:
            return "451 Try again later"
        mail = message_from_bytes(envelope.content.replace(b"\r\n", b"\n"), policy=policy.default)
        mail["Delivered-To"] = ", ".join(envelope.rcpt_tos)
        self.received.append(mail)
        return "250 OK"

    def _check_login(self, server, session, envelope, mechanism, login):
        return AuthResult(success=login.password == PASSWORD.encode(), handled=False)


def mailbox_fields(address, imap, smtp):
    servers = {"imap_host": "127.0.0.1", "imap_port": imap.port, "smtp_host": "127.0.0.1"}
    return {"address": address, "password": PASSWORD, "smtp_port": smtp.port, **servers}
