"""A large hall's markers and its projector, in headless Chromium. Everyone is made up.

usage: python3 tests/browser/test_marks.py PROGRAM
"""

from desk import Desk, follow
from playwright.sync_api import Route, expect
from served import main, press

PAPERS = 250


class Marks(Desk):
    def setUp(self) -> None:
        super().setUp()
        self.begin("paper")
        self.desk.locator("#plain-values").fill("1 2 4 8 16 32 64 128")
        press(self.desk, "Add these points")
        expect(self.desk.locator("#list button")).to_have_count(9)
        self.save_puzzles()
        follow(self.desk, "People")
        rows = "".join(f"{it},Solver {it} Example\n" for it in range(1, PAPERS + 1))
        roster = self.folder / "Entries.csv"
        roster.write_text(f"Contestant,Name\n{rows}")
        self.desk.locator("[type=file]").set_input_files(roster)
        expect(self.desk.get_by_text(f"Roster ({PAPERS})")).to_be_visible()
        self.marker = self.invite("Mia Example", "marker")
        self.marker.on("dialog", lambda dialog: dialog.accept())
        follow(self.marker, "Marks")
        expect(self.marker.locator("#mark-7")).to_be_visible()

    def mark(self, number: int) -> None:
        """Each scores their own number."""
        signs = "".join("+" if number >> bit & 1 else "-" for bit in range(8))
        self.marker.keyboard.type(f"{number}\n{signs}\n")

    def test_a_whole_hall_is_marked_and_shown_page_by_page(self) -> None:
        for number in range(1, PAPERS + 1):
            self.mark(number)
        expect(self.marker.locator("#outbox")).to_contain_text("is saved")
        self.check_table([f"{it} {it}" for it in range(PAPERS, 0, -1)])

        self.desk.goto(f"{self.site}/rounds/1/desk")
        self.do_next("Close the round")
        self.do_next("Release the results")
        hall = self.visit(self.site, width=1280)
        hall.clock.install()
        hall.goto(f"{self.site}/hall")
        self.look(hall, "hall-many")
        seen: list[str] = []
        for _ in range(int(hall.inner_text("#page").split("/")[1])):
            expect(hall.locator("tbody tr:visible").last).to_be_in_viewport(ratio=1)
            seen += hall.locator("tbody tr:visible .total").all_inner_texts()
            hall.clock.fast_forward(10_000)
        self.assertEqual(sorted(map(int, seen)), list(range(1, PAPERS + 1)))

    def test_nothing_is_lost_or_doubled_when_the_network_drops(self) -> None:
        def lose_reply(route: Route) -> None:
            if route.request.method == "POST":
                route.fetch()
                route.abort()
            else:
                route.continue_()

        self.marker.route("**/papers", lose_reply)
        self.mark(5)
        self.mark(6)
        self.marker.keyboard.type("7\n++")
        self.marker.reload()
        expect(self.marker.locator("#outbox")).to_contain_text("not saved yet: 2")
        expect(self.marker.locator("#name")).to_have_text("Solver 7 Example")
        expect(self.marker.locator("#sum")).to_have_text("3 points")
        self.marker.unroute_all(behavior="wait")
        expect(self.marker.locator("#outbox")).to_contain_text("is saved")
        self.check_table(["6 6", "5 5"])

    def test_a_sign_after_points_is_the_next_puzzles_and_a_wrong_number_is_mended(
        self,
    ) -> None:
        self.marker.keyboard.type("7\n-1*\n")
        press(self.marker, "Correct")
        self.marker.locator("#who").fill("8")
        self.marker.locator("#enter").click()
        expect(self.marker.locator("#outbox")).to_contain_text("is saved")
        self.check_table(["8 253"])

    def test_a_slip_of_the_hand_is_caught(self) -> None:
        fault = self.marker.locator("#fault")
        for keys, words in [
            ("999\n", "Nobody on the roster"),
            ("3\n9\n", "from 0 to 1 points"),
            ("++++++++-", "one mark more"),
        ]:
            self.marker.keyboard.type(keys)
            expect(fault).to_contain_text(words)
        expect(self.marker.locator("#entries li")).to_have_count(0)


if __name__ == "__main__":
    main()
