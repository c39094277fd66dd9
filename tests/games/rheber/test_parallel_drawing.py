import json
import os
import pickle
import subprocess
import sys

import pytest

from kitpress import KitError, manifestos
from kitpress.games.rheber.packs.pack import Pack
from kitpress.games.rheber.packs.parallel import for_each_manifesto

NOUNS = ["star", "dot", "circle", "cross"]


@pytest.fixture
def pack(tmp_path):
    entries = "".join(f"  - {{name: {noun}, rule: some {noun}}}\n" for noun in NOUNS)
    (tmp_path / "pack.yaml").write_text(f"format: 1\nmanifestos:\n{entries}")
    return tmp_path / "pack.yaml"


def stored(pack):
    return json.loads(pack.with_name("pack.drawings.json").read_text())["manifestos"]


def results_of(job, path):
    pack, results = Pack(path), {}
    for_each_manifesto(job, pack, pack.spec.manifestos, lambda each, result: results.update({each.name: result}), 1)
    return results


def test_every_job_runs_in_another_process(pack):
    processes = results_of(lambda pack, manifesto: os.getpid(), pack)
    assert set(processes) == set(NOUNS)
    assert os.getpid() not in processes.values()


def test_a_job_s_copy_of_the_pack_holds_no_other_manifesto(pack):
    whole = Pack(pack)
    sent = pickle.dumps(whole.with_only(whole.spec.manifestos[0]))
    assert (b"some star" in sent, b"some circle" in sent) == (True, False)


def test_a_worker_that_dies_is_reported(pack):
    with pytest.raises(KitError) as caught:
        results_of(lambda pack, manifesto: os.kill(os.getpid(), 9), pack)
    assert [problem.code for problem in caught.value.problems] == ["worker-stopped"]


def test_a_script_without_a_main_guard_runs_once_and_gets_what_one_process_draws(pack):
    script = pack.with_name("script.py")
    script.write_text('from kitpress import manifestos\nprint("started")\nmanifestos.prepare_pack("pack.yaml")\n')
    done = subprocess.run([sys.executable, script], cwd=pack.parent, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, "started\n", "")
    assert list(stored(pack)) == NOUNS
    expected = manifestos.draw("some dot").as_json()["masterpiece"]
    assert [each.get("points") for each in stored(pack)["dot"]["masterpiece"]] == [
        each.get("points") for each in expected
    ]


def test_an_interrupted_build_keeps_the_finished_manifestos(pack):
    def interrupt(stage, done, total):
        if done == 2:
            assert len(stored(pack)) == 2
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        manifestos.prepare_pack(pack, progress=interrupt)
    assert len(stored(pack)) == 2
