"""The bundled kits and a manifesto pack, at their usual size and at ten times that."""

import subprocess
from pathlib import Path

import yaml
from timing import HERE, KITPRESS

KITS = sorted(path.parent.name for path in HERE.parent.glob("content/*/kit.yaml"))


def tenfold_kit(name: str, work: Path) -> Path:
    """Each piece ten times, each drawn by itself, with no box, and a rulebook that is ten times as long."""
    folder = work / f"{name}-tenfold"
    subprocess.run([KITPRESS, "new", folder, "--copy", name], check=True, capture_output=True)
    spec = yaml.safe_load((folder / "kit.yaml").read_text("utf-8"))
    spec["parts"] = {name: part for name, part in spec["parts"].items() if "box" not in part}
    for part in (each for parts in spec["parts"].values() for each in (parts if isinstance(parts, list) else [parts])):
        if "document" in part:
            (folder / part["document"]).write_text((folder / part["document"]).read_text("utf-8") * 10, "utf-8")
        else:
            part["each"] = f"(({part.get('each', '[1]')}) | list) * 10"
    (folder / "kit.yaml").write_text(yaml.safe_dump(spec, sort_keys=False, allow_unicode=True), "utf-8")
    return folder


def pack(count: int, work: Path) -> Path:
    """Three rules of the bundled deck, one of each level, again and again with new seeds. Nothing is drawn yet."""
    known = yaml.safe_load((HERE.parent / "content/rheber/manifestos.yaml").read_text("utf-8"))["manifestos"]
    rules = [{key: each[key] for key in ("rule", "world") if key in each} for each in known[15::32]]
    own = [{"name": f"Lot {number}", "seed": 1000 + number, **rules[number % 3]} for number in range(count)]
    path = work / f"pack-{count}.yaml"
    path.write_text(yaml.safe_dump({"format": 1, "manifestos": own}), "utf-8")
    return path
