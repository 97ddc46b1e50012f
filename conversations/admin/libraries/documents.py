"""A library's pages: the list, by section, and each page with its passages."""

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import BigIntegerField, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import path
from django.utils.translation import gettext as _

from agents_app.knowledge.pages import SECTION_SEPARATOR
from agents_app.knowledge.sections import sections_down_to, sections_inside
from agents_app.models import Document, Library
from conversations.admin.libraries.pages import (
    for_editors,
    for_readers,
    page_counts_by_section,
    render_library_page,
)
from conversations.services.knowledge.sources import remove_document, stays_deleted

ROWS_PER_PAGE = 50
SECTIONS_SHOWN = 40


class FilterForm(forms.Form):
    q = forms.CharField(required=False, max_length=300)
    section = forms.CharField(required=False, max_length=500, strip=False)
    source = forms.IntegerField(required=False, min_value=1, max_value=BigIntegerField.MAX_BIGINT)


@for_readers
def library_documents(request: HttpRequest, pk: int) -> HttpResponse:
    library, form = get_object_or_404(Library, pk=pk), FilterForm(request.GET)
    documents = Document.objects.live_in(library).only("title", "section", "created_at")
    if not form.is_valid():
        documents = documents.none()
    chosen = form.cleaned_data
    if words := chosen.get("q"):
        documents = documents.filter(Q(title__icontains=words) | Q(key__icontains=words))
    if section := chosen.get("section", ""):
        inside = Q(section__istartswith=section + SECTION_SEPARATOR)
        documents = documents.filter(Q(section__iexact=section) | inside)
    if chosen.get("source"):
        documents = documents.filter(source=chosen["source"])
    sections = sections_inside(section, page_counts_by_section(library))
    paginator = Paginator(documents.order_by("section", "title", "pk"), ROWS_PER_PAGE)
    context = {
        "chosen": chosen,
        "sources": library.sources.defer("skipped"),
        "outer_sections": sections_down_to(section),
        "sections": sections[:SECTIONS_SHOWN],
        "more_sections": len(sections[SECTIONS_SHOWN:]),
        "page": paginator.get_page(request.GET.get("page")),
    }
    return render_library_page(request, library, "documents", _("Pages"), context)


@for_readers
def library_document(request: HttpRequest, pk: int, document_id: int) -> HttpResponse:
    library = get_object_or_404(Library, pk=pk)
    if not (document := _document(request, library, document_id)):
        return redirect("admin:library_documents", pk)
    passages = document.passages.only("document", "headings", "text").order_by("pk")
    context = {
        "document": document,
        "page": Paginator(passages, ROWS_PER_PAGE).get_page(request.GET.get("page")),
        "can_be_deleted": stays_deleted(document),
    }
    return render_library_page(request, library, "document", document.title, context)


@for_editors
def document_delete(request: HttpRequest, pk: int, document_id: int) -> HttpResponse:
    library = get_object_or_404(Library, pk=pk)
    if not (document := _document(request, library, document_id)):
        return redirect("admin:library_documents", pk)
    if not stays_deleted(document):
        messages.warning(request, _("This page would come back from its source. Remove it there."))
        return redirect("admin:library_document", pk, document_id)
    if request.method != "POST":
        return render_library_page(request, library, "delete_document", _("Delete"), {"document": document})
    remove_document(document)
    messages.success(request, _("“%s” is deleted.") % document)
    return redirect("admin:library_documents", pk)


def _document(request: HttpRequest, library: Library, document_id: int) -> Document | None:
    documents = Document.objects.live_in(library).select_related("source").defer("text")
    if not (document := documents.filter(pk=document_id).first()):
        messages.warning(request, _("That page has been changed or deleted since you opened the link to it."))
    return document


urlpatterns = [
    path("libraries/<int:pk>/pages/", library_documents, name="library_documents"),
    path("libraries/<int:pk>/pages/<int:document_id>/", library_document, name="library_document"),
    path("libraries/<int:pk>/pages/<int:document_id>/delete/", document_delete, name="document_delete"),
]
