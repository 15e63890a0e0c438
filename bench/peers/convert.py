"""Converts one corpus file as a Python user would: convert.py LIBRARY SOURCE TARGET.

Each peer imports only its own library, and copies the text as it is, with no cleaning.
"""

import csv
import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path


def read_rows(source: Path) -> Iterator[list[str]]:
    with source.open(encoding="utf-8-sig", newline="") as file:
        if source.suffix == ".csv":
            yield from csv.reader(file)
        else:
            yield from csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE)


def write_tsv(target: Path, rows: Iterable[Sequence[str]]) -> None:
    with target.open("w", encoding="utf-8") as file:
        file.writelines("\t".join(row) + "\n" for row in rows)


def with_standard_library(source: Path, target: Path) -> None:
    if source.suffix == ".jsonl":
        with source.open(encoding="utf-8") as lines:
            write_tsv(target, (list(json.loads(line).values()) for line in lines))
    elif target.suffix == ".jsonl":
        rows = read_rows(source)
        header = next(rows)
        encode = json.JSONEncoder(ensure_ascii=False).encode
        with target.open("w", encoding="utf-8") as file:
            file.writelines(encode(dict(zip(header, row))) + "\n" for row in rows)
    else:
        write_tsv(target, read_rows(source))


def with_pandas(source: Path, target: Path) -> None:
    import pandas

    if source.suffix == ".jsonl":
        frame = pandas.read_json(source, lines=True, dtype=False)
    elif source.suffix == ".csv":
        frame = pandas.read_csv(source, dtype=str, na_filter=False)
    else:
        frame = pandas.read_csv(source, sep="\t", quoting=csv.QUOTE_NONE, dtype=str, na_filter=False)
    if target.suffix == ".jsonl":
        frame.to_json(target, orient="records", lines=True, force_ascii=False)
    elif target.suffix == ".parquet":
        frame.to_parquet(target)
    else:
        frame.to_csv(target, sep="\t", index=False)


def with_pyarrow(source: Path, target: Path) -> None:
    import pyarrow.csv
    import pyarrow.parquet

    options = pyarrow.csv.ParseOptions(delimiter="\t", quote_char=False)
    pyarrow.parquet.write_table(pyarrow.csv.read_csv(source, parse_options=options), target)


def with_openpyxl(source: Path, target: Path) -> None:
    import openpyxl

    if source.suffix == ".xlsx":
        rows = openpyxl.load_workbook(source, read_only=True).worksheets[0].values
        write_tsv(target, ([str(cell or "") for cell in row] for row in rows))
    else:
        workbook = openpyxl.Workbook(write_only=True)
        sheet = workbook.create_sheet()
        for row in read_rows(source):
            sheet.append(row)
        workbook.save(target)


def with_translate_toolkit(source: Path, target: Path) -> None:
    from translate.storage.tmx import tmxfile

    if source.suffix == ".tmx":
        units = tmxfile.parsefile(str(source)).units
        write_tsv(target, ([unit.source or "", unit.target or ""] for unit in units))
    else:
        memory = tmxfile()
        for row in read_rows(source):
            memory.addtranslation(row[0], "en", row[1], "fa")
        memory.savefile(str(target))


PEERS = {
    "stdlib": with_standard_library,
    "pandas": with_pandas,
    "pyarrow": with_pyarrow,
    "openpyxl": with_openpyxl,
    "translate-toolkit": with_translate_toolkit,
}

if __name__ == "__main__":
    PEERS[sys.argv[1]](Path(sys.argv[2]), Path(sys.argv[3]))
