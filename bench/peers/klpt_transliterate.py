"""`klpt_transliterate.py IN OUT` writes each line in Latin letters, with KLPT's Wergor."""

import sys

from klpt.transliterate import Transliterate

wergor = Transliterate("Sorani", "Arabic", target_script="Latin")
with open(sys.argv[1], encoding="utf-8") as lines, open(sys.argv[2], "w", encoding="utf-8") as out:
    for line in lines:
        try:
            out.write(wergor.transliterate(line.rstrip("\n")) + "\n")
        except (KeyError, IndexError):  # KLPT fails on some runs of punctuation.
            out.write(line)
