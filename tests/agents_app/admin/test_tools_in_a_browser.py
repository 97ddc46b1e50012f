"""Importing a tool and editing its rows, by clicks and typing."""

from playwright.sync_api import expect

from agents_app.models import Tool
from tests.agents_app.admin.test_building_in_a_browser import follow, page, press  # noqa: F401
from tests.agents_app.openapi.test_importing import SHOP


def test_a_tool_is_imported_and_given_a_group(page):  # noqa: F811
    page.goto("/admin/agents_app/tool/")
    follow(page, "Import from OpenAPI")
    page.get_by_label("Or its file").set_input_files(SHOP)
    page.get_by_label("The API's address").fill("https://shop.example")
    press(page, "List its operations")
    page.get_by_label("orders_update").check()
    press(page, "Add these tools")
    follow(page, "orders_update")

    rows = page.locator(".parameter-rows li")
    rows.filter(has=page.locator("[value=replaces]")).get_by_role("button", name="Remove").dblclick()
    page.get_by_role("button", name="Add a parameter").click()
    page.keyboard.type("address")
    rows.last.get_by_label("Type").select_option(label="Group")
    expect(rows.last.get_by_label("Only these values")).to_be_hidden()
    rows.last.get_by_role("button", name="Add a member").click()
    page.keyboard.type("floor")
    rows.last.get_by_label("Type").select_option(label="Whole number")
    rows.last.get_by_label("At most").fill("9")
    press(page, "Save")

    parameters = Tool.objects.get().parameters
    assert parameters.keys() == {"id", "country", "path_id", "notify_by_", "address"}
    assert parameters["address"]["properties"] == {"floor": {"type": "integer", "maximum": 9}}
