"""Giving a table acts as such, so that a test holds whatever reads the words."""

from grammars.acts import Act, Ref, Who
from harness.table import Table, factoid
from voice_host.dialogue.effects import Save
from voice_host.events import PhonesChanged, Tapped
from voice_host.meaning import Acts, Option, Wish
from voice_host.storage.games import dump_game, load_game
from voice_host.storage.saves import VERSION

FOUR = ("Ann", "Bob", "Cy", "Di")
FACTS = [factoid(f"What is {n} plus one?", str(n + 1)) for n in range(20, 60)]


def act(do, *names, value="", to=None, **slots):
    who = tuple(Who(ref=name) if isinstance(name, Ref) else Who(name) for name in names)
    return Act(do, value, who, to and Who(to), **slots)


def steer(table, *acts, by=None, woken=True):
    table._mark = len(table.trace)
    table.send(Tapped(Option("steering", Acts(acts, woken)), by))
    return table


def resumed(table):
    game = table.emitted(Save)[-1].game
    return Table(None, teams=(), saved=load_game(dump_game(game), VERSION, game.state.box.cards))


def plan(table):
    return table.last("plan")


def quiz(*names, cards=FACTS, **options):
    table = Table("quiz", cards, teams=(), players=names or FOUR[:3], **options)
    table.play_until(lambda: table.all("card"))
    return table


def new_evening(*lines, game=None, **options):
    table = Table(game, **{"teams": (), "length": None, **options})
    for line in lines:
        table.type(line)
    return table


def phones(table):
    table.send(PhonesChanged(frozenset(table.host.match.names)))
    return table


def knock(table, name):
    table.send(Tapped(Option(name, Wish("join", who=name))))
