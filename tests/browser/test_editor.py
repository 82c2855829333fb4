"""The puzzle editor, in headless Chromium.

usage: python3 tests/browser/test_editor.py PROGRAM
"""

import json
import tomllib
from typing import Any

from desk import SMALL, Desk, cell
from playwright.sync_api import expect
from served import main, press


class Editor(Desk):
    def setUp(self) -> None:
        super().setUp()
        self.begin("online")
        self.manifest = self.folder / "round-1.toml"

    def tab(self, name: str) -> None:
        self.desk.get_by_role("tab", name=name).click()

    def clue(self, kind: str, cells: str, keys: str = "\n") -> None:
        count = self.desk.locator("#clues").inner_text()
        self.desk.locator("#clue-type").select_option(kind)
        for name in cells.split():
            cell(self.desk, name).click()
        self.desk.keyboard.type(keys)
        expect(self.desk.locator("#clues")).not_to_have_text(count, use_inner_text=True)

    def saved_puzzles(self) -> list[dict[str, Any]]:
        self.desk.locator("#save").click()
        expect(self.desk.locator("#saved")).to_contain_text("Saved")
        return list(tomllib.loads(self.manifest.read_text())["puzzle"])

    def test_clues_are_clicked_and_the_proof_follows(self) -> None:
        self.add_grid(4, "")
        self.tab("Rules and clues")
        self.clue("killer", "r1c1 r1c2", "3\n")
        self.clue("thermo", "r2c2 r2c1")
        self.clue("arrow", "r1c1 r2c1 r3c1")
        self.proves("no solution")
        self.desk.locator("#clues li").first.get_by_text("Take out").click()
        self.clue("kropki", "r1c3 r1c4")
        self.clue("kropki", "r3c1 r3c2 r4c3 r4c4")
        self.clue("regions", "r1c1 r1c2 r2c1 r2c2")
        self.desk.get_by_label("Diagonals").check()
        self.desk.locator("#clue-type").select_option("skyscraper")
        press(self.desk, "column 2, backwards")
        self.desk.get_by_label("Count", exact=True).fill("9")
        press(self.desk, "Add the clue")
        expect(self.desk.locator("#clue-fault")).to_contain_text("count")
        self.desk.get_by_label("Count", exact=True).fill("2")
        press(self.desk, "Add the clue")
        self.desk.locator("#clues li", has_text="Killer").get_by_text("Change").click()
        self.desk.get_by_label("Sum", exact=True).fill("4")
        press(self.desk, "Change the clue")
        expect(self.desk.locator("#clues")).to_contain_text("sum 4")
        self.look(self.desk, "clues")
        self.assertEqual(
            self.saved_puzzles()[0]["rules"],
            [
                {"type": "killer", "cells": "r1c1 r1c2", "sum": 4},
                {"type": "thermo", "cells": "r2c2 r2c1"},
                {"type": "kropki", "white": ["r1c3 r1c4", "r3c1 r3c2", "r4c3 r4c4"]},
                {"type": "regions", "map": "AA..\nAA..\n....\n....\n"},
                "diagonals",
                {"type": "skyscraper", "cells": "r4c2 r3c2 r2c2 r1c2", "count": 2},
            ],
        )

    def test_every_rule_of_the_schema_is_offered(self) -> None:
        self.add_grid(9, "")
        self.tab("Rules and clues")
        rules = json.loads(self.command("schema"))["definitions"]["rule"]["anyOf"][1:]
        offered = self.desk.locator("#clue-type option, #whole-grid input").all()
        self.assertEqual(
            {it.get_attribute("value") for it in offered} - {""},
            {it["properties"]["type"]["const"] for it in rules},
        )

    def test_a_weak_key_is_pointed_out_and_an_example_moves_with_its_puzzle(
        self,
    ) -> None:
        self.add_grid(4, "1... 3421 .31. ...4")
        expect(self.desk.locator("#findings")).to_contain_text("weak key")
        press(self.desk, "Add an example")
        expect(cell(self.desk, "r6c6")).to_be_visible()
        self.add_grid(4, SMALL)
        press(self.desk, "Move earlier")
        puzzles = self.saved_puzzles()
        self.assertEqual(
            [(it["id"], "example" in it) for it in puzzles], [("2", False), ("1", True)]
        )

    def test_the_text_has_its_faults_at_their_lines_and_outlives_a_reload(self) -> None:
        self.add_grid(4, SMALL)
        self.proves("exactly one")
        self.tab("Text")
        box = self.desk.locator("#text")
        text = box.input_value() + 'rules = ["diagonls"] # mine\n'
        box.fill(text)
        expect(self.desk.locator("#faults")).to_contain_text("diagonals")
        expect(self.desk.locator("#line-numbers mark")).to_have_text(
            str(text.count("\n"))
        )
        self.look(self.desk, "text")
        self.desk.reload()
        expect(box).to_have_value(text)

        theirs = self.manifest.read_text() + "# Theirs\n"
        self.manifest.write_text(theirs)
        self.desk.locator("#save").click()
        expect(self.desk.locator("#clash")).to_be_visible()
        self.assertEqual(self.manifest.read_text(), theirs)
        press(self.desk, "Save mine")
        expect(self.desk.locator("#saved")).to_contain_text("Their text is in")
        self.assertEqual(self.manifest.read_text(), text)

    def test_what_is_typed_or_pasted_is_taken_as_it_was_meant(self) -> None:
        self.add_grid(4, "")
        paste = """(box, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text", text);
            box.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
        }"""
        cell(self.desk, "r3c3").evaluate(paste, "1\t\t\t\n\t\t2\t\n\t3\t\t\n\t\t\t4\n")
        self.proves("1A 3421")
        cell(self.desk, "r1c1").evaluate(paste, "1... ..2. .3..")
        expect(self.desk.locator("#trouble")).to_contain_text("not a whole grid")
        self.desk.get_by_label("Points", exact=True).fill("1,000")
        self.proves("No proof yet")
        self.desk.get_by_label("Points", exact=True).fill("7,5")
        press(self.desk, "+ Add puzzles")
        self.desk.locator("#plain-values").fill("12; 34")
        press(self.desk, "Add this answer")
        self.proves("Not proven")
        first, second = self.saved_puzzles()
        self.assertEqual((first["points"], second["answer"]), (7.5, ["12", "34"]))

    def test_undo_overwrites_no_edit_that_was_made_elsewhere(self) -> None:
        self.add_grid(4, SMALL)
        self.proves("exactly one")
        self.save_puzzles()
        self.manifest.write_text(self.manifest.read_text() + "name = 'Theirs'\n")
        self.desk.evaluate("dispatchEvent(new Event('focus'))")
        expect(self.desk.locator("#heading")).to_contain_text("Theirs")
        press(self.desk, "Undo")
        self.desk.locator("#save").click()
        expect(self.desk.locator("#clash")).to_be_visible()

    def test_a_slow_proof_can_be_stopped(self) -> None:
        press(self.desk, "paste a whole round")
        box = self.desk.locator("#text")
        slow = f"[[puzzle]]\nid = 1\nkind = 'chains'\npoints = {{ per_cell = 1 }}\ngrid = '{'1' * 256}'"
        with self.desk.expect_request("**/draft/proof"):
            box.fill(box.input_value() + slow)
        self.desk.wait_for_timeout(500)
        press(self.desk, "Stop")
        self.proves("the search was stopped")


if __name__ == "__main__":
    main()
