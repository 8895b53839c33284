from typing import Any

from django.core.management import CommandError

from accounts.management.terse import TerseCommand
from config.doctor import Fault, examine


class Command(TerseCommand):
    help = "Check the database and the other services that the site needs, and say what to do."

    def handle(self, *args: Any, **options: Any) -> None:
        faults = []
        for name, finding in examine():
            if isinstance(finding, Fault):
                faults.append(name)
                self.stdout.write(self.style.ERROR(f"FAULT {name:<13} {finding}"))
                self.stdout.write(f"{'':20}{finding.advice}")
            elif finding is None:
                self.stdout.write(f"-     {name:<13} Not checked, because of a fault above.")
            else:
                self.stdout.write(f"ok    {name:<13} {finding}")
        if faults:
            raise CommandError(f"In need of attention: {', '.join(faults)}.")
