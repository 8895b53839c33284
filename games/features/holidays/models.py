import math
from datetime import UTC, datetime, timedelta

from django.conf import settings
from django.db import models
from django.utils import timezone

from accounts.models import User

DAYS_A_YEAR = 30
DAY = timedelta(days=1)


class Holiday(models.Model):
    """A time in which a person's clocks over days stand still."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="holidays")
    starts_at = models.DateTimeField()
    ends_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.user_id} until {self.ends_at}"

    @property
    def days(self) -> int:
        """A day that has begun counts."""
        return max(math.ceil((self.ends_at - self.starts_at) / DAY), 1)


def current_holiday(user: User) -> Holiday | None:
    return user.holidays.filter(ends_at__gt=timezone.now()).order_by("ends_at").last()


def days_left(user: User) -> int:
    """A holiday counts for the year in which it begins, in UTC."""
    new_year = datetime(timezone.now().year, 1, 1, tzinfo=UTC)
    taken = sum(holiday.days for holiday in user.holidays.filter(starts_at__gte=new_year))
    return max(DAYS_A_YEAR - taken, 0)
