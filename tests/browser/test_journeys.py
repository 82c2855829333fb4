"""Three whole contests, each from an empty folder and only in the browser. Everyone is made up.

usage: python3 tests/browser/test_journeys.py PROGRAM
"""

import json
import re
import zipfile

from desk import SMALL, Desk, cell, follow
from playwright.sync_api import Page, expect
from served import main, press

CLASSIC = (
    "..18.24...6..9..1.8.......91..985..6.4.3.7.8.9..426..17.......4.8..4..6...62.83.."
)
# With the headers of a form that was made in a hurry, and a day that could be a month.
EXPORT = """Zeitstempel;Wer bist du?;Puzzle 1;Das zweite
01/02/2026 10:00:00;Ada Example;34214312;Heron
01/02/2026 10:05:00;Ben Example;34214312;Egret
01/02/2026 10:07:00;;34214312;
"""
ROSTER = """No.\tName\tCountry\tBorn
1\tAda Example\tCZE\t1990-05-01
2\tBen Example\tCZE\t2010-05-01
3\tCai Example\tJPN\t1985-05-01
4\tDee Example\tJPN\t2011-05-01
"""


def fpuzzles(grid: str) -> str:
    """The data of an f-puzzles link."""
    cells = [{"value": int(it), "given": True} if it != "." else {} for it in grid]
    return json.dumps(
        {"size": 9, "grid": [cells[at : at + 9] for at in range(0, 81, 9)]}
    )


def mark(page: Page, *papers: str) -> None:
    """By keyboard alone: a start number, then signs, with a space for Enter."""
    expect(page.locator("#mark-0")).to_be_visible()
    for paper in papers:
        expect(page.locator("#who")).to_be_focused()
        page.keyboard.type(paper.replace(" ", "\n"))


class Journeys(Desk):
    def test_an_online_round(self) -> None:
        self.begin("online")
        desk = self.desk
        self.look(desk, "adding")
        desk.locator("#links").fill(fpuzzles(CLASSIC))
        press(desk, "Add these puzzles")
        self.proves("1A 367594218")
        self.add_grid(4, "1... ..2.")
        self.proves("more than one solution")
        self.look(desk, "ambiguous")
        press(desk, "Save")
        expect(desk.locator("#saved")).to_contain_text("not ready yet")
        cell(desk, "r3c2").click()
        desk.keyboard.type("3.....4")
        self.proves("exactly one solution")
        desk.get_by_label("Points", exact=True).fill("5")
        self.save_puzzles()
        self.look(desk, "proven")

        follow(desk, "Settings")
        self.look(desk, "round-settings")
        bonus = ["Points for each minute left", "The same, with one puzzle wrong"]
        bonus.append("Minutes' wait if it is not claimed")
        self.save_settings({"Minutes allowed": "30"} | dict.fromkeys(bonus, ""))
        follow(desk, "Desk")
        follow(desk, "Add contestants")
        desk.locator("[name=table]").fill("E-mail\tName\nada@example.org\tAda Example")
        press(desk, "Save the roster")
        self.look(desk, "people")
        press(desk, "Give each a code")
        expect(desk.locator(".slip .qr")).to_be_visible()
        self.look(desk, "codes")
        ada = self.use_slip()
        follow(desk, "Rounds")
        self.look(desk, "home")
        self.do_next("Open the round")

        ada.reload()
        follow(ada, "Instructions and start")
        press(ada, "Start as")
        for label, text in {"1A": "367594218", "1B": "283749165", "2A": "1"}.items():
            ada.locator(f"[data-label='{label}']").fill(text)
            ada.keyboard.press("Enter")
        expect(ada.locator(".state.saved")).to_have_count(3)
        press(ada, "Finish")
        press(ada, "Yes, stop my clock")
        expect(ada.locator("#left")).to_have_text("Finished")
        desk.reload()
        self.look(desk, "desk-open")
        desk.locator("summary", has_text="Close the round").click()
        press(desk, "Yes, close")
        press(desk, "They really were so quick")
        press(desk, "Confirm")
        follow(desk, "Desk")
        self.do_next("Reveal keys and answers")
        self.do_next("Finalise the results")
        self.check_table(["ada@example.org 10"])
        self.command("check", self.folder / "round-1.toml")
        site = zipfile.ZipFile(self.download("Results site"))
        self.assertIn(b"Ada Example", site.read("index.html"))

    def test_a_forms_export(self) -> None:
        self.begin("form")
        desk = self.desk
        self.add_grid(4, SMALL)
        self.proves("exactly one solution")
        desk.get_by_role("tab", name="Key").click()
        for line in ("row 3", "column 1", "column 1", "row 3"):
            desk.get_by_role("button", name=line, exact=True).click()
        self.proves("1A 34211B 4312")
        self.look(desk, "key")
        press(desk, "+ Add puzzles")
        desk.locator("#plain-values").fill("Heron")
        press(desk, "Add this answer")
        self.proves("Not proven")
        self.save_puzzles()
        follow(desk, "Go on at the desk")
        follow(desk, "Add the answers")
        self.look(desk, "no-file")

        export = self.folder / "Antworten (1).csv"
        export.write_text(EXPORT, encoding="cp1252")
        desk.locator("[type=file]").set_input_files(export)
        expect(desk.get_by_text("There is no table yet")).to_be_visible()
        self.look(desk, "doubt")
        desk.get_by_label("Wer bist du?").select_option(label="Who sent it")
        desk.get_by_label("Das zweite").select_option(label="Puzzle 2")
        press(desk, "Read it this way")
        desk.get_by_label("01/02/2026 means").select_option(label="1 February")
        press(desk, "Read them this way")
        expect(desk.locator(".as-read")).to_contain_text("2026-02-01 10:00")
        expect(desk.locator(".cures")).to_contain_text("names no contestant")
        self.look(desk, "provisional")
        desk.locator(".cures").get_by_label("Contestant").fill("Carmen Sample")
        press(desk, "Give the row to this person")
        self.look(desk, "ruling")
        press(desk, "Confirm")
        expect(desk.locator(".cures")).to_have_count(0)

        # A newer export takes the older one's place, and the ruling holds.
        follow(desk, "Answers")
        export.write_text(EXPORT + "01/02/2026 10:09:00;Dee Example;1;Heron\n")
        desk.get_by_label("Replace it with a newer export").set_input_files(export)
        expect(desk.get_by_text("4 in the table.")).to_be_visible()
        follow(desk, "Desk")
        self.do_next("Close the round")
        self.do_next("Release the results")
        names = [
            "Ada Example 20",
            "Ben Example 10",
            "Carmen Sample 10",
            "Dee Example 10",
        ]
        self.check_table(names)

    def test_a_paper_championship(self) -> None:
        self.begin("paper")
        desk = self.desk
        for number, points in enumerate(["10 20 30", "50 50"], 1):
            desk.locator("#plain-values").fill(points)
            press(desk, "Add these points")
            expect(desk.locator("#list button")).to_have_count(len(points.split()) + 1)
            self.save_puzzles()
            follow(desk, "Settings")
            if number == 1:
                desk.get_by_label("Two markers enter each paper").check()
                self.save_settings({"Points for each minute left": "2"})
                follow(desk, "Rounds")
                follow(desk, "Add a round")
                self.make_round("paper")
        follow(desk, "People")
        desk.locator("[name=table]").fill(ROSTER)
        press(desk, "Save the roster")
        desk.locator("[name='role:0:contestant']").select_option("name")
        desk.locator("[name$=':No.']").select_option("contestant")
        self.look(desk, "roster")
        press(desk, "Save the roster")
        expect(desk.locator("[name=table]")).to_have_value(
            re.compile("\n1,Ada Example")
        )
        follow(desk, "Contest")
        boxes = {"A new play-off": "Title", "How many qualify": "3"}
        boxes["Seconds from the first start to the last"] = "60"
        boxes["The roster's column that makes the teams"] = "country"
        self.save_settings(
            boxes | {"A new category": "Under 18", "Born on or after": "2009-01-01"}
        )
        self.look(desk, "contest")
        mia, max_ = (self.invite(it, "marker") for it in ("Mia Example", "Max Example"))

        hall = self.visit(f"{self.site}/hall", width=1280)
        desk.goto(f"{self.site}/rounds/1/desk")
        self.look(desk, "desk-paper")
        self.do_next("Start the clock")
        expect(hall.locator("#clocks")).to_contain_text(re.compile(r"44:\d\d left"))
        self.look(hall, "hall-clock")
        for marker in (mia, max_):
            follow(marker, "Marks")
        mark(mia, "1 *40  ", "2 +-+  ", "3 ++15   ", "4  +-  ")
        max_.context.set_offline(True)
        mark(max_, "1 *40  ", "2 +++  ", "3 ++15   ", "4  +-  ")
        expect(max_.locator("#outbox")).to_contain_text("not saved yet: 4")
        self.look(max_, "marks-offline")
        max_.context.set_offline(False)
        expect(max_.locator("#outbox")).to_contain_text("is saved")
        expect(mia.locator("#doubts")).to_contain_text("differ on puzzle 2")
        self.look(mia, "marks")
        desk.reload()
        self.look(desk, "differ")
        press(desk, "The paper says wrong")
        press(desk, "Confirm")

        mia.goto(f"{self.site}/rounds/2/marks")
        mark(mia, "1 +- ", "ben * ", "3 -+ ", "4 -- ")
        expect(mia.locator("#missing")).to_contain_text("Missing: 0 of 4")
        expect(mia.locator("#outbox")).to_contain_text("is saved")
        expect(hall.locator("table")).to_have_count(0)
        for number in (1, 2):
            desk.goto(f"{self.site}/rounds/{number}/desk")
            self.do_next("Close the round")
            self.do_next("Release the results")
        expect(hall.locator("tr.cut").first).to_contain_text("Dee Example")
        self.look(hall, "hall-table")

        follow(desk, "Play-offs")
        press(desk, "Start the countdown")
        self.look(desk, "playoffs")
        expect(hall.locator(".starts li").first).to_contain_text("Ben Example")
        expect(hall.locator(".starts li").last).to_contain_text(re.compile(r"1:[01]\d"))
        self.look(hall, "hall-countdown")
        follow(mia, "Play-offs")
        for name, solved, time in [
            ("Ada", 3, "9:00"),
            ("Ben", 3, "9:05"),
            ("Cai", 2, "x"),
        ]:
            mia.get_by_label(f"Solved: {name}").fill(str(solved))
            mia.get_by_label(f"Time: {name}").fill(time)
        press(mia, "Save the results")
        expect(mia.get_by_role("alert")).to_contain_text("is no time")
        mia.get_by_label("Time: Cai").fill("8:00")
        press(mia, "Save the results")
        expect(hall.locator("tbody tr").first).to_contain_text("Ada Example")
        self.check_table(["1 120", "2 140", "3 95", "4 20"])
        self.assertIn("Ada Example", self.download("Save: Certificates").read_text())
        self.assertTrue(zipfile.is_zipfile(self.download("Workbook")))
        self.look(desk, "downloads")


if __name__ == "__main__":
    main()
