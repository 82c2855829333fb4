"""Plays whole rounds through `gridmark serve` in headless Chromium. Everyone is made up.

usage: python3 tests/browser/test_live.py PROGRAM
"""

import re
import time

from playwright.sync_api import (
    Error,
    Locator,
    Page,
    Route,
    expect,
)
from served import Served, main, press

ROUND = """format = 1
title = "Club night"
[timing]
minutes = 30
[bonus]
per_minute = 0
%s
[[puzzle]]
id = "1"
points = 12
key = ["row 2", "row 8"]
grid = "..18.24...6..9..1.8.......91..985..6.4.3.7.8.9..426..17.......4.8..4..6...62.83.."
[[puzzle]]
id = "2"
points = 5
answer = "Heron"
"""
KEY = {"1A": "367594218", "1B": "283749165"}
ROSTER = "E-mail\tName\nada@example.org\tAda Example\nben@example.org\tBen Example\n"


def box(page: Page, label: str) -> Locator:
    return page.locator(f"[data-label='{label}']")


def state(page: Page, label: str) -> Locator:
    return page.locator(f".box:has([data-label='{label}']) .state")


def send(page: Page, answers: dict[str, str]) -> None:
    for label, text in answers.items():
        box(page, label).fill(text)
    box(page, label).press("Enter")


class Live(Served):
    def open_round(self, settings: str = "") -> list[str]:
        """Does what the organiser does before a round, and gives the contestants' codes."""
        (self.folder / "round.toml").write_text(ROUND % settings, encoding="utf-8")
        self.desk = self.visit(self.serve())
        self.desk.get_by_role("link", name="Add contestants").click()
        self.desk.locator("[name=roster]").fill(ROSTER)
        press(self.desk, "Add them")
        expect(self.desk.locator(".code")).to_have_count(2)
        codes = self.desk.locator(".code").all_inner_texts()
        self.step("Open the round", "Yes, open")
        return codes

    def step(self, name: str, button: str) -> None:
        self.desk.goto(f"{self.site}/rounds/1/desk")
        self.desk.locator("summary", has_text=name).click()
        press(self.desk, button)
        self.desk.wait_for_load_state()

    def start(self, code: str, scripts: bool = True) -> Page:
        page = self.visit(f"{self.site}/login", scripts)
        page.get_by_label("Your code").fill(code.lower())
        page.keyboard.press("Enter")
        page.get_by_role("link", name="Instructions and start").click()
        press(page, "Start as")
        expect(page.locator("#left")).to_have_text(
            re.compile(r"0:(30:00|29:\d\d) left")
        )
        return page

    def sendings(self) -> str:
        self.desk.goto(f"{self.site}/rounds/1/desk")
        return (
            self.desk.locator(".tiles li", has_text="sendings")
            .locator("b")
            .inner_text()
        )

    def assert_fits(self, page: Page) -> None:
        self.assertLessEqual(
            page.evaluate("document.documentElement.scrollWidth"), 360, page.url
        )

    def test_an_open_page_is_told_when_the_keys_change(self) -> None:
        ada = self.start(self.open_round()[0])
        manifest = self.folder / "round.toml"
        manifest.write_text(manifest.read_text().replace('"row 8"', '"row 8", "row 9"'))
        press(self.desk, "Confirm the edit")
        ada.get_by_role("link", name="The organiser has changed the round").click()
        expect(box(ada, "1C")).to_be_visible()

    def test_a_whole_round_from_log_in_to_the_corrected_table(self) -> None:
        ada, ben = map(self.start, self.open_round())
        send(ben, {"2": "heron"})
        expect(state(ben, "2")).to_contain_text("✓ Saved")
        send(ada, {"1A": "367594281"})
        expect(state(ada, "1A")).to_contain_text("✓ Saved")

        # She loses the connection, and reloads while her answers still cannot get through.
        ada.context.set_offline(True)
        send(ada, {"1B": KEY["1B"]})
        expect(state(ada, "1B")).to_contain_text("Not saved yet")
        expect(ada.locator("#summary")).to_have_text("Not saved: 1B (no connection)")
        ada.route("**/api/**", lambda route: route.abort())
        ada.context.set_offline(False)
        box(ada, "2").fill("Egr")
        ada.reload()
        expect(box(ada, "1B")).to_have_value(KEY["1B"])
        expect(state(ada, "1B")).to_contain_text("Not saved yet")
        expect(box(ada, "2")).to_have_value("Egr")
        press(ada, "Claim Bonus")
        press(ada, "Yes, stop my clock")
        expect(ada.locator("#doubts")).to_contain_text("may still be running")
        ada.unroute("**/api/**")
        expect(ada.locator("#summary")).to_have_text("3 of 3 saved")
        expect(ada.locator("#left")).to_contain_text("left")
        press(ada, "Yes, stop my clock")
        expect(ada.locator("#left")).to_have_text("Finished")
        self.assert_fits(ada)
        self.assertEqual(self.sendings(), "4")

        self.step("Close the round", "Yes, close")
        self.desk.get_by_role("link", name="Stop their clocks now").click()
        press(self.desk, "Confirm")
        time.sleep(1)  # The second of the close still counts.
        public = self.visit(f"{self.site}/results")
        expect(public.locator("tbody td a")).to_have_text(
            ["Ben Example", "Ada Example"]
        )
        ada.reload()
        ada.get_by_role("link", name="My card").first.click()
        ada.get_by_label("Puzzle").select_option("1")
        ada.get_by_label("What happened").fill("I swapped the last two digits.")
        press(ada, "Send claim")
        self.assert_fits(ada)

        self.desk.goto(f"{self.site}/people")
        self.desk.get_by_label("Name", exact=True).fill("Jo Example")
        self.desk.get_by_label("Role").select_option("judge")
        press(self.desk, "Add, and make a code")
        judge = self.visit(self.desk.locator(".link").inner_text())
        press(judge, "Log in as Jo Example")
        judge.get_by_role("link", name="Judge").click()
        claim = judge.locator(".case", has_text="Claim on puzzle 1")
        expect(claim).to_contain_text("total 0 → 12, rank 2 → 1")
        expect(claim.locator("pre")).to_contain_text(KEY["1A"])
        self.assert_fits(judge)
        claim.get_by_label("Your reply").fill("The grid was solved.")
        press(judge, "Rule right and reply")
        expect(judge.get_by_role("status")).to_contain_text("graded again")

        public.reload()
        expect(public.locator("tbody td a")).to_have_text(
            ["Ada Example", "Ben Example"]
        )
        ada.reload()
        expect(ada.locator(".reply")).to_contain_text("The grid was solved.")

    def test_the_same_with_scripts_off_as_far_as_the_finish(self) -> None:
        ada = self.start(self.open_round()[0], scripts=False)
        send(ada, {"1A": KEY["1A"], "1B": "28374916"})
        expect(state(ada, "1A")).to_contain_text("✓ Saved")
        expect(ada.get_by_text("The length is 8, and should be 9.")).to_be_visible()
        ada.context.set_offline(True)
        self.assertRaises(Error, ada.reload)
        ada.context.set_offline(False)
        ada.goto(f"{self.site}/rounds/1")
        expect(box(ada, "1A")).to_have_value(KEY["1A"])
        box(ada, "1B").fill(KEY["1B"])
        press(ada, "Claim Bonus")
        expect(ada.locator("#doubts")).to_have_text("No answer yet: 2.")
        box(ada, "2").fill("Heron")
        press(ada, "Yes, stop my clock")
        expect(ada.locator("#left")).to_have_text("Finished")
        self.desk.goto(f"{self.site}/rounds/1/table")
        expect(self.desk.locator("tbody .strong")).to_have_text("17")

    def test_a_lost_reply_and_a_killed_server_cost_no_try(self) -> None:
        settings = '[scoring]\nretry_percent = [100, 50]\n[live]\nfeedback = "instant"'
        ada = self.start(self.open_round(settings)[0])

        def lose_the_reply(route: Route) -> None:
            route.fetch()
            route.abort()

        ada.route("**/api/**/answers", lose_the_reply, times=1)
        send(ada, {"2": "Egret"})
        expect(ada.locator("#puzzle-2 .verdict")).to_have_text("Wrong")
        box(ada, "1A").fill("0")
        box(ada, "1B").focus()
        expect(state(ada, "1A")).to_have_text("● Not saved")
        expect(ada.get_by_text("“0” is not a symbol of this puzzle.")).to_be_visible()
        self.server.kill()
        self.server.wait()
        send(ada, KEY)
        expect(state(ada, "1B")).to_contain_text("Not saved yet")
        self.serve(self.site.rsplit(":", 1)[1])
        expect(ada.locator("#puzzle-1 .verdict")).to_have_text("Right")
        self.assertEqual(self.sendings(), "2")

    def test_a_second_device_with_a_wrong_clock_shows_the_same_round(self) -> None:
        code = self.open_round()[0]
        laptop, phone = self.start(code), self.visit(f"{self.site}/login?code={code}")
        phone.clock.set_system_time(time.time() + 5 * 3600)
        press(phone, "Log in as Ada Example")
        phone.get_by_role("link", name="Go on solving").click()
        send(laptop, KEY)
        self.desk.get_by_label("Every contestant sees it").fill("Five more minutes")
        press(self.desk, "Announce")
        self.desk.get_by_label("Minutes").fill("5")
        self.desk.get_by_label("Reason").fill("A slow start")
        press(self.desk, "See who would move")
        press(self.desk, "Confirm")
        expect(phone.locator("#left")).to_have_text(re.compile(r"0:34:\d\d left"))
        expect(phone.locator("#notices")).to_contain_text("Five more minutes")
        expect(box(phone, "1B")).to_have_value(KEY["1B"])
        expect(state(phone, "1B")).to_contain_text("✓ Saved")

    def test_a_warning_does_not_move_the_button_from_under_a_click(self) -> None:
        code = self.open_round()[0]
        ada = self.visit(f"{self.site}/login?code={code}")
        ada.set_viewport_size({"width": 1100, "height": 1400})
        press(ada, "Log in as Ada Example")
        ada.get_by_role("link", name="Instructions and start").click()
        ada.get_by_label("any nine digits").fill("12345678")
        ada.get_by_role("button", name="Save").click(position={"x": 9, "y": 3})
        expect(ada.locator(".state")).to_contain_text("It reached the server")
        expect(ada.locator(".warning")).to_contain_text("The length is 8")

    def test_an_answer_that_waited_does_not_replace_a_newer_one(self) -> None:
        code = self.open_round()[0]
        laptop, phone = self.start(code), self.visit(f"{self.site}/login?code={code}")
        press(phone, "Log in as Ada Example")
        phone.get_by_role("link", name="Go on solving").click()
        expect(state(phone, "2")).to_have_text("No answer yet")
        phone.context.set_offline(True)
        send(phone, {"2": "Egret", "1A": KEY["1A"]})
        time.sleep(2.5)
        send(laptop, {"2": "Heron"})
        expect(state(laptop, "2")).to_contain_text("✓ Saved")
        phone.context.set_offline(False)
        expect(state(phone, "1A")).to_contain_text("✓ Saved")
        expect(box(phone, "2")).to_have_value("Heron")
        expect(phone.get_by_text("Egret was not sent")).to_be_visible()

    def test_the_box_that_was_never_left_is_sent_before_the_time_runs_out(self) -> None:
        ada = self.start(self.open_round()[0])
        ada.wait_for_load_state("networkidle")
        box(ada, "2").fill("Heron")
        ada.clock.set_system_time(time.time() + 1799)
        expect(state(ada, "2")).to_contain_text("✓ Saved")


if __name__ == "__main__":
    main()
