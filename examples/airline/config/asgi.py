import os

from django.core.asgi import get_asgi_application

from handoffsite.embedded.asgi import WithHandoff

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
application = WithHandoff(get_asgi_application())
