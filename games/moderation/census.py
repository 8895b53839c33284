from django.db import models


class Census(models.Model):
    """One day in UTC, for the dashboard's charts."""

    day = models.DateField(primary_key=True)
    players = models.PositiveIntegerField()
    matches = models.PositiveIntegerField()
    open_reports = models.PositiveIntegerField()

    class Meta:
        verbose_name_plural = "censuses"

    def __str__(self) -> str:
        return self.day.isoformat()
