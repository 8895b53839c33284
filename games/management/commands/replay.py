import json
import sys
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.management.terse import TerseCommand
from games.catalog import find_game
from games.engine.options import InvalidSetup
from games.engine.reader import MAX_BYTES, UnreadableRecord, read_record
from games.engine.replay import Verdict, check
from games.matches.render.words import fault_in_words

CANNOT_OPEN = gettext_noop("The file can’t be opened: %(cause)s.")
SENTENCES = {
    "finished": gettext_noop("finished. Ranks %(ranks)s; scores %(scores)s."),
    "unfinished": gettext_noop("unfinished. Every move so far is legal."),
    "illegal": gettext_noop("illegal at entry %(entry)d. %(reason)s"),
    "tampered": gettext_noop("tampered. %(reason)s"),
    "unreadable": gettext_noop("unreadable. %(reason)s"),
}


class Command(TerseCommand):
    help = "Check match records against the rules."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", metavar="FILE", nargs="+", help=_("a match record"))
        parser.add_argument("--json", action="store_true", help=_("print a line of JSON a file"))

    def handle(self, *, files: list[str], **options: Any) -> None:
        describe = _as_json if options["json"] else _as_sentence
        all_sound = True
        for file in files:
            verdict = _verdict(Path(file))
            all_sound &= verdict.sound
            self.stdout.write(describe(file, verdict))
        if not all_sound:
            # Each fault has had its line, and a CommandError would add another.
            sys.exit(1)


def _verdict(path: Path) -> Verdict:
    try:
        with path.open("rb") as file:
            # One byte over the limit is enough to refuse a file of any size.
            record = read_record(file.read(MAX_BYTES + 1))
        return check(find_game(record.game, record.rules), record)
    except OSError as error:
        return Verdict("unreadable", template=CANNOT_OPEN, values={"cause": error.strerror})
    except (UnreadableRecord, InvalidSetup) as error:
        return Verdict("unreadable", template=error.template, values=error.values)


def _as_json(file: str, verdict: Verdict) -> str:
    fields = {
        "file": file,
        "status": verdict.status,
        "ranks": verdict.ranks,
        "scores": verdict.scores,
        "entry": verdict.entry,
        "reason": fault_in_words(verdict) or None,
    }
    return json.dumps({key: value for key, value in fields.items() if value is not None})


def _as_sentence(file: str, verdict: Verdict) -> str:
    sentence = _(SENTENCES[verdict.status]) % {
        "ranks": ", ".join(map(str, verdict.ranks or ())),
        "scores": ", ".join(map(str, verdict.scores or ())),
        "entry": verdict.entry,
        "reason": fault_in_words(verdict),
    }
    if verdict.secret_checked:
        sentence += " " + _("The fairness secret matches.")
    return f"{file}: {sentence}"
