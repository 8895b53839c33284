from django.conf import settings
from django.db import models

from accounts.hooks import hand_over_rows
from accounts.models import User

TUTORIAL = "tutorial"


class Lesson(models.Model):
    """What a person has been taught about a game: its tutorial, or the tip of that name."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="lessons", db_index=False
    )
    game = models.CharField(max_length=32)
    name = models.CharField(max_length=32)

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_lesson_each", fields=["user", "game", "name"])
        ]

    def __str__(self) -> str:
        return f"{self.name} of {self.game} for {self.user_id}"


def note_lesson(user_id: int, slug: str, name: str) -> None:
    lesson = Lesson(user_id=user_id, game=slug, name=name)
    Lesson.objects.bulk_create([lesson], ignore_conflicts=True)


def finished_tutorials(user: User) -> set[str]:
    return set(user.lessons.filter(name=TUTORIAL).values_list("game", flat=True))


def hand_over_lessons(guest: User, heir: User) -> None:
    hand_over_rows(Lesson, guest, heir, "game", "name")


def export_lessons(user: User) -> dict[str, object]:
    return {"lessons": list(user.lessons.order_by("game", "name").values("game", "name"))}
