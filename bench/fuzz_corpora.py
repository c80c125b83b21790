"""Damages the tests' sample of each corpus format at random. A reader must refuse, or yield sound records.

python bench/fuzz_corpora.py [CPU_SECONDS] [SEED]
"""

import random
import sys
import time
import traceback
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from framegraph import FramegraphError
from support.corpus_damage import check_survives, damaged
from support.corpus_samples import SAMPLES


def main(seconds, seed):
    chance, findings, runs, refused = random.Random(seed), set(), 0, 0
    while time.process_time() < seconds:
        name = chance.choice(list(SAMPLES))
        content = damaged(SAMPLES[name], chance)
        runs += 1
        try:
            check_survives(name, content)
        except FramegraphError:
            refused += 1
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            if (finding := (name, place.filename, place.lineno)) not in findings:
                findings.add(finding)
                print(*finding, repr(error)[:200], content, sep="\n  ")
    print(f"{runs:,} files, {refused:,} refused, {len(findings)} findings (target: 0)")
    return bool(findings)


if __name__ == "__main__":
    sys.exit(main(float(sys.argv[1]) if sys.argv[1:] else 60, sys.argv[2] if sys.argv[2:] else 0))
