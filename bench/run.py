"""Times kitpress beside Typst and WeasyPrint on the same deck: whole processes, taking turns.

usage: run.py [CARDS ...]   (default: 54 540 5400)
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
KITPRESS = str(Path(sys.executable).with_name("kitpress"))
ROUNDS = 7
SLOW_ROUNDS = 3  # for WeasyPrint, which is left out above 540 cards: it takes minutes there


def measure(command: list[str]) -> tuple[float, float]:
    """Seconds, and peak memory in MiB."""
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"This failed: {' '.join(command)}")
    return time.perf_counter() - started, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def compare(count: int, work: Path) -> None:
    deck, output = work / str(count) / "deck", work / str(count) / "output"
    shutil.copytree(HERE / "deck", deck)
    subprocess.run([sys.executable, HERE / "gen_data.py", deck, str(count)], check=True)
    cards = (deck / f"cards{count}.csv").replace(deck / "cards.csv")
    commands = {"kitpress": [KITPRESS, "build", str(deck), "--paper", "a4", "-o", str(output)]}
    for peer in ("Typst", "WeasyPrint")[: 2 if count <= 540 else 1]:
        commands[peer] = [sys.executable, str(HERE / f"run_{peer.lower()}.py"), str(cards), str(deck / f"{peer}.pdf")]
    results: dict[str, list[tuple[float, float]]] = {name: [] for name in commands}
    for turn in range(ROUNDS):
        shutil.rmtree(output, ignore_errors=True)
        for name, command in commands.items():
            if name != "WeasyPrint" or turn < SLOW_ROUNDS:
                results[name].append(measure(command))
    seconds = {name: statistics.median(each for each, _ in runs) for name, runs in results.items()}
    for name, runs in results.items():
        pdf = next(output.glob("deck/2-*.pdf")) if name == "kitpress" else deck / f"{name}.pdf"
        memory, size = max(each for _, each in runs), pdf.stat().st_size / 1000
        ratio = "" if name == "kitpress" else f"{seconds[name] / seconds['kitpress']:.2f}x"
        print(
            f"| {count:5} | {name:10} | {seconds[name]:7.2f} | {memory:4.0f} | {size:6.0f} | {ratio:>17} |", flush=True
        )


def main() -> None:
    print("| Cards | Tool       | Seconds |  MiB | PDF kB | kitpress is faster |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as work:
        for count in map(int, sys.argv[1:] or (54, 540, 5400)):
            compare(count, Path(work))
        print("\n| Command | Seconds | MiB |\n|---|---|---|")
        kits = sorted(path.parent.name for path in HERE.parent.glob("content/*/kit.yaml"))
        for words in (["--help"], ["list"], *(["build", kit] for kit in kits)):
            runs = [
                measure([KITPRESS, *words, *(["-o", work] if "build" in words else [])]) for _ in range(SLOW_ROUNDS)
            ]
            seconds, memory = map(statistics.median, zip(*runs, strict=True))
            print(f"| kitpress {' '.join(words)} | {seconds:.2f} | {memory:.0f} |", flush=True)


if __name__ == "__main__":
    main()
