"""The installed wheel, against its own command."""

import ast
import base64
import html
import io
import json
import os
import pickle
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any

import nbclient
import nbformat
import numpy
import pytest
import typst
from PIL import Image

import gridreel
from gridreel import _options

ROOT = Path(__file__).parents[2]
LEVEL = "######\n#@ $.#\n######\n"
ANSWERS = ["examples/answers/ana.txt", "examples/answers/rui.txt"]
PROGRAM = Path(sys.executable).with_name("gridreel")

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


@pytest.fixture(autouse=True)
def folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    # Neither Rust nor another gridreel can be found.
    monkeypatch.setenv("PATH", "")


def command(arguments: str) -> bytes:
    return subprocess.run([PROGRAM, *arguments.split()], capture_output=True, check=True).stdout


def records(arguments: str) -> list[Any]:
    return [json.loads(line) for line in command(f"{arguments} --json").splitlines()]


def test_the_construction_is_the_same_from_the_command_and_from_python() -> None:
    assert gridreel.peano(3).save("a.gif") == records("peano 3 -o a.gif")
    module = subprocess.run([sys.executable, "-m", "gridreel", "peano", "3", "--format", "gif"], capture_output=True)
    assert gridreel.peano(3).to_bytes("gif") == Path("a.gif").read_bytes() == module.stdout
    with Image.open("a.gif") as gif:
        assert getattr(gif, "n_frames") > 100  # noqa: B009


@pytest.mark.parametrize("subject", ["peano", "transform", "sokoban"])
def test_the_typed_options_are_those_of_the_command(subject: str) -> None:
    entries = re.split(r"\n +(?:-\w, )?--(?=[a-z-]+ )", command(f"{subject} --help").decode().split("Examples:")[0])[1:]
    offered = {}
    for entry in entries:
        name, value = entry.split()[:2]
        choices = re.search(r"\[possible values: (.*?)\]", " ".join(entry.split()))
        literal = choices and f"Literal[{choices[1].split(', ')}]".replace("[[", "[").replace("]]", "]")
        offered[name.replace("-", "_").replace("from", "from_")] = literal or value.startswith("<") or "bool"
    for name in ["output", "format", "json", "quiet", "threads", "help", "input_text"]:
        offered.pop(name, None)

    hints = getattr(_options, f"{subject.title()}Options").__annotations__
    texts = {name: ast.unparse(ast.parse(hint.__forward_arg__)) for name, hint in hints.items()}
    assert {name: text if re.match("Literal|bool", text) else True for name, text in texts.items()} == offered
    assert hints.keys() <= _options.AnyOptions.__annotations__.keys()


def test_options_take_pythons_own_values() -> None:
    figure = gridreel.peano(2, 16, 9.0, view="series", from_=2, color=("red", "navy"), text_scale=1.5)
    flags = "--view series --from 2 --color red,navy --text-scale 1.5 --format svg"
    assert figure.to_bytes("svg") == command(f"peano 2 16 9 {flags}")
    assert gridreel.peano(2, at=Fraction(1, 3)).records == records("peano 2 --at 1/3")
    cases: Any = numpy.arange(2, 4)
    levels = gridreel.sokoban(Path("examples").glob("levels.*"), case=iter(cases))
    assert levels.records == records("sokoban examples/levels.sok --case 2-3")
    gridreel.sokoban(text=LEVEL, title="“Lição” 1 — ação").save(Path("lição/ação.svg"))
    assert "“Lição” 1 — ação" in Path("lição/ação.svg").read_text("utf-8")


def test_options_for_another_kind_of_output_pass_over_it() -> None:
    curve = gridreel.peano(2, fps=5, motion="draw", from_=2, animate=True, theme="dark", size=300)
    assert curve.to_bytes("png") == command("peano 2 --theme dark --size 300 --format png")
    flags = "--fps 5 --motion draw --from 2 --theme print --size 300 --format gif"
    assert curve.to_bytes("gif", theme="print") == command(f"peano 2 {flags}")
    assert curve.to_bytes("txt") == command("peano 2")
    assert gridreel.sokoban(text=LEVEL, view="compare", moves="u").records[0]["verdict"] == "illegal"


def test_errors_come_with_the_commands_words() -> None:
    unknown: dict[str, Any] = {"colour": "red"}
    with pytest.raises(gridreel.Error, match='unknown key "colour".*did you mean "color"'):
        gridreel.peano(2, **unknown)
    with pytest.raises(gridreel.Error, match="^line 2, column 4.*second player"):
        gridreel.sokoban(text="#####\n#@$@#\n#####")
    with pytest.raises(gridreel.Error, match="cannot read missing.in"):
        gridreel.transform("missing.in")
    with pytest.raises(gridreel.Error, match='^"cells" must be a string'):
        gridreel.peano(**dict[str, Any](cells=(5, 4)))
    figure = gridreel.peano(2, size="wide")
    with pytest.raises(gridreel.Error, match="--size"):
        figure.save("a.png")
    with pytest.raises(gridreel.Error, match="only one output"):
        gridreel.sokoban("examples/levels.sok").to_bytes("png")
    assert os.listdir() == ["examples"]


def test_one_bad_case_is_a_record_and_a_warning_when_it_is_left_out() -> None:
    figure = gridreel.sokoban(text=f"{LEVEL}\n#####\n#@$@#\n#####\n")
    assert ["error" in record for record in figure.records] == [False, True]
    with pytest.warns(UserWarning, match="^case 2: line 6") as caught:
        figure.save("a.pdf")
    assert caught[0].filename == __file__


def test_a_warning_is_given_once() -> None:
    with pytest.warns(UserWarning, match="rrrd"):
        figure = gridreel.sokoban(text=LEVEL, view="compare", moves="r3 d")
    assert len(figure.save("a.svg")[0]["warnings"]) == 1


def test_a_level_is_searched_once_for_every_format() -> None:
    figure = gridreel.sokoban(text=LEVEL)
    assert not figure._searches
    assert figure.records[0]["solution"] == "rR"
    # No search would find this route, so whatever has it made none.
    (name,) = figure._searches
    figure._searches[name] = b"rlrR"
    figure = pickle.loads(pickle.dumps(figure))
    assert {figure.save(f"a.{kind}")[0]["solution"] for kind in ["png", "gif", "pdf", "sok"]} == {"rlrR"}
    assert figure.save("a.svg", optimize="moves")[0]["solution"] == "rR"


def test_a_figure_finds_its_input_from_another_folder() -> None:
    figure = gridreel.transform("examples/transform.in")
    os.chdir("examples")
    figure.save("a.out")
    assert Path("a.out").read_text() == "1\n"


def test_a_batch_returns_every_record() -> None:
    def jobs() -> Iterator[dict[str, object]]:
        yield {"command": "peano", "n": 1, "text_scale": 2, "output": Path("a.svg")}
        yield {"command": "peano", "n": 99}
        yield {"command": "sokoban", "input-text": LEVEL}

    first, second, third = gridreel.batch(jobs())
    assert (first["output"], second["status"], third["answer"]) == ("a.svg", "error", "2 1 rR")
    assert gridreel.batch([]) == []
    with pytest.raises(gridreel.Error, match="a.svg"):
        gridreel.batch([next(jobs())] * 2)


def test_a_player_holds_its_page_as_text_and_a_picture_that_hides_the_answer() -> None:
    figure = gridreel.sokoban(text=LEVEL, title='"><script>', hide_answer=True)
    outputs, _ = figure.play()._repr_mimebundle_()
    page, inside = re.fullmatch(r'<iframe srcdoc="([^"<]*)"[^<]*>(.*)</iframe>', outputs["text/html"]).groups()  # type: ignore[union-attr]
    assert html.unescape(page).encode() == figure.to_bytes("html")
    assert inside.startswith(f'<img src="data:image/png;base64,{outputs["image/png"]}"')
    assert base64.b64decode(outputs["image/png"]) == figure.to_bytes("png", step=0)


@pytest.mark.parametrize(
    ("options", "shown"),
    [
        ({"case": "2-3"}, "--case 2"),
        ({"case": 1, "step": "2-last"}, "--case 1 --step 2"),
        ({"case": 1, "hide_answer": True, "optimize": "moves"}, "--case 1 --step 0"),
        ({"case": [1, 2], "sheet": "1x1"}, "--case 1-2 --sheet 1x1"),
        ({"case": "1-3", "submissions": ANSWERS}, f"--case 1-3 --submissions {ANSWERS[0]}"),
    ],
)
def test_a_notebook_shows_the_first_picture(
    options: dict[str, Any], shown: str, recwarn: pytest.WarningsRecorder
) -> None:
    outputs, _ = gridreel.sokoban("examples/showcase.in", size=800, **options)._repr_mimebundle_()
    assert ["the first of" in str(warning.message) for warning in recwarn] == [True] * (options["case"] != 1)
    name = "{page}" if "sheet" in options else "{case}"
    command(f"sokoban examples/showcase.in --size 800 {shown} -o shown/{name}.png")
    assert base64.b64decode(outputs["image/png"]) == min(Path("shown").iterdir()).read_bytes()


def test_a_notebook_says_when_there_is_more() -> None:
    with pytest.warns(UserWarning, match="first of 2 cases"):
        gridreel.sokoban("examples/levels.sok").play(case="2-3", optimize="none", route="pairs", step="all")


def test_the_example_notebook_runs() -> None:
    notebook = nbformat.read("examples/tour.ipynb", 4)  # type: ignore[no-untyped-call]
    nbclient.NotebookClient(notebook, resources={"metadata": {"path": "examples"}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert not [output for output in outputs if output.get("name") == "stderr"]
    shown = [output.data for output in outputs if "image/png" in output.get("data", {})]
    assert len(shown) >= 4 and any("text/html" in data for data in shown)
    for data in shown:
        Image.open(io.BytesIO(base64.b64decode(data["image/png"]))).load()


def test_the_manuals_typst_deck_has_a_slide_for_each_step() -> None:
    recipe = (ROOT / "docs/formats.md").read_text("utf-8").split("## Typst")[1]
    shell, deck = re.findall(r"```\w+\n(.*?)```", recipe, re.DOTALL)[:2]
    command(shell.removeprefix("gridreel ").replace("'", ""))
    Path("deck.typ").write_text(deck)
    assert len(typst.compile("deck.typ", format="svg")) == 6


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_manuals_python_runs(page: str) -> None:
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    assert blocks
    exec("".join(blocks), {})
