from typing import Any

from asgiref.sync import async_to_sync
from django.core.management.base import CommandError, CommandParser

from agents_app.management.base import DatabaseCommand
from agents_app.models import Tool
from agents_app.openapi.importing import create_tools, still_to_do
from agents_app.openapi.operations import Operation, operations_in
from agents_app.openapi.reading import MAX_BYTES, BadDocument, fetch_document, read_document
from agents_app.validation.problems import did_you_mean


class Command(DatabaseCommand):
    help = "Make HTTP tools from an OpenAPI 3 document. Tools that are installed already stay as they are."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("source", metavar="FILE_OR_URL")
        parser.add_argument(
            "--only", nargs="+", action="extend", metavar="OPERATION", help="operationIds, or tools' slugs"
        )
        parser.add_argument("--base-url", default="", help="the API's address, in place of the document's")
        parser.add_argument("--prefix", default="", help="put before each tool's name")
        parser.add_argument(
            "--approval", choices=Tool.Approval.values, default="none", help="for all but GET requests"
        )

    def handle(self, *args: Any, source: str, only: list[str] | None, **options: Any) -> None:
        try:
            data, found_at = _read(source)
            operations = operations_in(
                read_document(data), base_url=options["base_url"], found_at=found_at, prefix=options["prefix"]
            )
        except OSError as error:
            raise CommandError(f"Cannot read {source}: {error.strerror}.") from error
        except BadDocument as error:
            raise CommandError(f"Nothing was imported from {source}.\n{error}") from error
        operations = _chosen(operations, only) if only else operations
        if not any(operation.tool for operation in operations):
            reasons = (f"{operation}: {operation.skipped}" for operation in operations)
            raise CommandError("\n".join([f"No tool can be made from {source}.", *reasons]))
        tools = create_tools(operations, approval=options["approval"])
        for operation in operations:
            self._report(operation)
        self.stdout.write(f"Tools made: {len(tools)}. Skipped: {len(operations) - len(tools)}.")
        for step in still_to_do(tools):
            self.stdout.write(step)

    def _report(self, operation: Operation) -> None:
        if operation.skipped:
            self.stdout.write(f"Skipped {operation}. {operation.skipped}")
            return
        self.stdout.write(f"Made {operation.tool['slug']} ({operation.method} {operation.path}).")
        for remark in operation.left_out:
            self.stdout.write(f"  {remark}")


def _read(source: str) -> tuple[bytes, str]:
    if source.lower().startswith(("http://", "https://")):
        fetched = async_to_sync(fetch_document)(source)
        return fetched.data, str(fetched.url)
    with open(source, "rb") as stream:
        return stream.read(MAX_BYTES + 1), ""


def _chosen(operations: list[Operation], only: list[str]) -> list[Operation]:
    wanted = {name.strip() for names in only for name in names.split(",")} - {""}
    names = [{each.name, each.tool.get("slug", each.name)} for each in operations]
    known = set().union(*names)
    if unknown := sorted(wanted - known):
        raise CommandError(f"The document has no operation “{unknown[0]}”.{did_you_mean(unknown[0], known)}")
    return [operation for operation, its_names in zip(operations, names, strict=True) if its_names & wanted]
