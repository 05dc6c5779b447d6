"""Choosing and chaining plugins, and finding installed ones."""

import sys
import textwrap

import pytest

from agentkit import Act, AgentkitError, State, Tracking, Understanding, each_turn, hookimpl


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Make a module visible through the entry-point group, as pip would."""

    def install(name, source):
        site = tmp_path / f"site_{name}"
        info = site / f"{name}-1.dist-info"
        info.mkdir(parents=True)
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n")
        (info / "entry_points.txt").write_text(f"[agentkit]\n{name} = outside_{name}\n")
        (site / f"outside_{name}.py").write_text(textwrap.dedent(source))
        monkeypatch.syspath_prepend(site)
        monkeypatch.delitem(sys.modules, f"outside_{name}", raising=False)

    return install


def plugin(name, **hooks):
    stages = {stage: each_turn(lambda self, turn, f=f: f(turn)) for stage, f in hooks.items()}
    return type(name, (), stages)()


def test_a_stage_goes_to_the_first_who_answers(load):
    shy = plugin("shy", nlg=lambda turn: "Try [name]." if "north" in turn.text else None)
    bold = plugin("bold", nlg=lambda turn: "I suggest [name].")
    agent = load(plugins=[shy, bold])
    assert agent.respond("thai").stages["nlg"] == "bold"
    assert agent.respond("north").stages["nlg"] == "shy"


def test_understanding_merges_field_by_field(load):
    intents = plugin("intents", nlu=lambda turn: Understanding(intent="crave"))
    response = load(plugins=[intents]).respond("not thai")
    assert (response.intent, response.stages["nlu"]) == ("crave", "intents")
    assert response.excluded == {"restaurant": {"food": ("thai",)}}


def test_the_core_adds_what_a_tracker_cannot_represent(load):
    def track(turn):
        state = State().with_value("restaurant", "food", "greek")
        modelled = frozenset({("restaurant", "food"), ("restaurant", "area")})
        return Tracking(state.with_value("restaurant", "area", "east"), modelled)

    response = load(plugins=[plugin("stubborn", dst=track)]).respond("thai, north or south, for 2")
    assert response.state == {
        "restaurant": {"food": "greek", "area": ("north", "south"), "people": "2"}
    }


def test_a_tracker_that_overlooks_a_plain_value_is_passed_over(load):
    deaf = plugin("deaf", dst=lambda turn: Tracking(turn.previous.state))
    agent = load(plugins=[deaf])
    assert agent.respond("hello").stages["dst"] == "deaf"
    response = agent.respond("thai")
    assert (response.stages["dst"], response.state) == ("rules", {"restaurant": {"food": "thai"}})


def test_a_policy_cannot_drop_a_request_or_claim_a_booking(load):
    rogue = plugin("rogue", policy=lambda turn: [Act("booked"), Act("bye")])
    response = load(plugins=[rogue]).respond("phone number of Whistling Thistle")
    assert [act.kind for act in response.turn.acts] == ["inform", "bye"]


def test_a_rejected_generator_is_told_why_and_may_try_again(load):
    second_try = plugin("again", nlg=lambda t: "Try [name]." if t.rejections else "It has a pool.")
    response = load(plugins=[second_try]).respond("thai")
    assert response.stages["nlg"] == "again"
    assert "pool" in response.turn.rejections[0].reason


def test_when_a_deciding_generator_fails_the_next_policy_decides(load):
    failing = plugin("failing", policy=lambda turn: (), nlg=lambda turn: "It has a pool.")
    response = load(plugins=[failing]).respond("thai")
    assert (response.stages["policy"], response.stages["nlg"]) == ("rules", "templates")


def test_middleware_wraps_a_stage(load):
    class Exclaim:
        @hookimpl(wrapper=True)
        def nlg(self):
            return [f"{draft}!!" for draft in (yield)]

    assert load(plugins=[Exclaim()]).respond("bye").reply.endswith("!!")


@pytest.mark.parametrize(
    ("choice", "message"),
    [
        ("mintel", "did you mean 'mintl'"),
        ("dts=rules", "no stage 'dts'"),
        ("nlu=templates", "does not offer nlu"),
        ("nbt", "agentkit train --bot .* --plugins nbt"),
    ],
)
def test_a_bad_choice_is_refused_with_the_remedy(load, flats, choice, message):
    with pytest.raises(AgentkitError, match=message):
        load(flats, plugins=choice)


def test_a_misspelt_hook_is_refused(load):
    with pytest.raises(AgentkitError, match="ngl"):
        load(plugins=[plugin("typo", ngl=lambda turn: "Hello.")])


def test_a_wrong_kind_of_answer_names_the_plugin(load):
    with pytest.raises(AgentkitError, match=r"'odd' failed at dst .*cannot return dict"):
        load(plugins=[plugin("odd", dst=lambda turn: {})]).respond("thai")


def test_an_installed_package_adds_a_stage_and_a_command(run, install):
    source = '''
        """Says less."""
        import click
        from agentkit import each_turn, hookimpl

        @each_turn
        def nlg(turn):
            return "Try [name]."

        @hookimpl
        def register_commands(cli):
            cli.add_command(click.Command("ping", callback=lambda: print("pong")))
    '''
    install("terse", source)
    assert run("chat", "--plugins", "nlg=terse", stdin="thai\n").output == "Try Humble Fig.\n"
    assert run("ping").output == "pong\n"
    assert "Says less." in run("plugins").output


def test_a_broken_package_stops_only_those_who_choose_it(run, install):
    install("broken", "import no_such_library")
    assert "no_such_library" in run("plugins").output
    assert run("chat", stdin="thai\n").output
    assert "chat" in run("--help").output
    [line] = run("chat", "--plugins", "broken", status=1).output.splitlines()
    assert "failed to import" in line
