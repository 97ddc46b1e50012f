from django.contrib import admin
from unfold.admin import ModelAdmin

from agents_app.models import Agent, Edge, LanguageModel, Provider, Team, Tool

admin.site.register([Team, Agent, Edge, LanguageModel], ModelAdmin)
admin.site.register(Provider, ModelAdmin, exclude=["api_key"])
admin.site.register(Tool, ModelAdmin, exclude=["secret_headers"])
