"""The peers of the grading benchmark: last answer counts, points added up, ranks shared.

Run in the benchmark's folder with `duckdb` or `polars`. Writes that program's table,
and cost.txt: peak memory in KiB, then the seconds taken after Python had started.
"""

import sys
import time
from collections.abc import Callable
from pathlib import Path

QUERY = """
copy (
    select rank() over (order by total desc) as rank, contestant, total
    from (
        select contestant, sum(case when answer = key then points else 0 end) as total
        from (
            select contestant, puzzle, arg_max(answer, time) as answer
            from read_csv('answers.csv', types = {'answer': 'VARCHAR', 'time': 'TIMESTAMP'})
            group by contestant, puzzle
        )
        join read_csv('keys.csv', types = {'key': 'VARCHAR'}) using (puzzle)
        group by contestant
    )
    order by rank, contestant
) to 'duckdb.csv'
"""


def with_duckdb() -> Callable[[], object]:
    import duckdb

    return lambda: duckdb.sql(QUERY)


def with_polars() -> Callable[[], object]:
    import polars as pl

    answers = pl.scan_csv("answers.csv", schema_overrides={"answer": pl.String})
    keys = pl.scan_csv("keys.csv", schema_overrides={"key": pl.String})
    table = (
        answers.join(keys, on="puzzle")
        .select(
            "contestant",
            "puzzle",
            sent=pl.col("time").str.to_datetime("%Y-%m-%dT%H:%M:%SZ"),
            earned=(pl.col("answer") == pl.col("key")) * pl.col("points"),
        )
        .group_by("contestant", "puzzle")
        .agg(pl.col("earned").max_by("sent"))
        .group_by("contestant")
        .agg(total=pl.col("earned").sum())
        .with_columns(rank=pl.col("total").rank("min", descending=True))
        .sort("rank", "contestant")
    )
    return lambda: table.sink_csv("polars.csv")


def peak_memory() -> str:
    status = Path("/proc/self/status")
    lines = status.read_text().splitlines() if status.exists() else []
    return next((line.split()[1] for line in lines if line.startswith("VmHWM:")), "NaN")


def main() -> None:
    grade = {"duckdb": with_duckdb, "polars": with_polars}[sys.argv[1]]()
    started = time.perf_counter()
    grade()
    seconds = time.perf_counter() - started
    Path("cost.txt").write_text(f"{peak_memory()} {seconds}")


if __name__ == "__main__":
    main()
