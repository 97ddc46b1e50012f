from django.apps import AppConfig, apps
from django.contrib.admin import apps as admin_apps
from django.db.models.signals import post_migrate


class SiteConfig(AppConfig):
    name = "handoffsite"

    def ready(self) -> None:
        from handoffsite.staff.groups import create_groups

        # This app has no models, so it gets no signal of its own.
        post_migrate.connect(create_groups, sender=apps.get_app_config("auth"))


class SafeAdminConfig(admin_apps.AdminConfig):
    default = False
    default_site = "agents_app.safe_forms.site.get_site"
