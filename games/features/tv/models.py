from django.db import models

from games.matches.models import Ending, Match


class Evening(models.Model):
    """The tables that one group plays in a row. They share a room code, and its paired TVs."""

    code = models.CharField(max_length=8, unique=True)
    # A code that is asked for during a match works until then, which gives time to pair a TV.
    asked_until = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Evening {self.pk}"

    @property
    def spaced_code(self) -> str:
        half = len(self.code) // 2
        return f"{self.code[:half]} {self.code[half:]}"

    def current_match(self) -> Match | None:
        """The newest table. If that was closed before it began, the group is at the one before."""
        tables = self.tables.exclude(match__ending=Ending.CLOSED).select_related("match")
        newest = tables.order_by("-pk").first()
        return newest.match if newest else None


class EveningTable(models.Model):
    evening = models.ForeignKey(Evening, models.CASCADE, related_name="tables")
    match = models.OneToOneField(Match, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return self.match_id


def evening_of(match_id: str) -> Evening | None:
    return Evening.objects.filter(tables__match=match_id).first()
