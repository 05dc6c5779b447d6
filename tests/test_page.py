"""The web page, in headless Chromium."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from services import READY_TO_CONFIRM, TOKEN, Worker

pytest_plugins = ["outside"]

PATIENCE = 30_000


@pytest.fixture
def page(installed):
    chromium = installed(shutil.which("chromium") or shutil.which("chromium-browser"), "Chromium")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        opened, errors = browser.new_page(), []
        opened.on("pageerror", errors.append)
        yield opened
        browser.close()
    assert errors == []


def type_in(page, text):
    page.keyboard.insert_text(text)
    page.keyboard.press("Enter")


def test_chatting_by_keyboard(page, tmp_path):
    fetched, markup = [], "<img src=x onerror=alert(1)> " + "w" * 200
    page.on("request", lambda request: fetched.append(request.url))
    with Worker(tmp_path, token="") as worker:
        page.goto(worker.url)
        expect(page.locator("#message")).to_be_focused()
        for text in ("thai food", markup, READY_TO_CONFIRM, "yes"):
            type_in(page, text)
        expect(page.locator(".booked")).to_contain_text("Your reference is")
        assert page.locator(".user").nth(1).inner_text() == markup
        assert page.locator("main img").count() == 0

        page.reload()
        expect(page.locator("button.bot")).to_have_count(4)
        for key in ("Shift+Tab", "ArrowUp", "ArrowUp", "ArrowUp"):
            page.keyboard.press(key)
        expect(page.locator("#timing")).to_contain_text("turn 1")
        expect(page.locator(".owner")).to_have_text(
            ["rules", "rules", "sqlite", "rules", "templates"]
        )
        expect(page.get_by_role("progressbar", name="food: thai")).to_have_attribute("value", "1")
        expect(page.locator("tbody tr")).to_have_count(8)

        page.set_viewport_size({"width": 360, "height": 700})
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        page.get_by_role("button", name="New chat").press("Enter")
        type_in(page, "cheap")
        expect(page.locator("dt")).to_have_text(["price"])
        expect(page.locator("button.bot")).to_have_count(1)
    assert all(url.startswith(worker.url) for url in fetched)


def test_the_token_and_an_answer_that_is_lost(page, tmp_path):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    with Worker(tmp_path) as worker:
        page.goto(worker.url)
        for token, problem in (("wrong", "needs its token"), (TOKEN, "is wrong")):
            expect(page.get_by_role("alert")).to_contain_text(problem)
            type_in(page, token)
        expect(page.get_by_role("heading", name="restaurants")).to_be_visible()
        page.route("**/api/messages", lose_the_answer, times=1)
        type_in(page, "thai food")
        expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
        page.keyboard.press("Enter")
        expect(page.locator("#timing")).to_contain_text("turn 1")
        expect(page.locator(".user")).to_have_text(["thai food"])
