from typing import TypeVar

from django.db.models import Model, QuerySet

PAGE_LENGTH = 50

Row = TypeVar("Row", bound=Model)


def page_of(rows: QuerySet[Row], number: int) -> tuple[QuerySet[Row], int, int | None]:
    """The page's rows, the count of all rows, and the number of the next page."""
    count = rows.count()
    start = min((number - 1) * PAGE_LENGTH, count)
    end = start + PAGE_LENGTH
    return rows[start:end], count, number + 1 if end < count else None
