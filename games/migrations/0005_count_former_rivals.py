from collections import defaultdict
from typing import Any

from django.db import migrations, models


def count_former_players(apps: Any, schema_editor: Any) -> None:
    """Deleting an account used to take its opponents' record against it along."""
    placings = apps.get_model("games", "Placing").objects
    rivalry = apps.get_model("games", "Rivalry")
    met = placings.filter(user__isnull=False).annotate(
        former_rank=models.F("match__placings__rank"), former=models.F("match__placings__user")
    )
    leads = defaultdict(list)
    for user, listed, rank, former_rank in met.filter(former=None).values_list(
        "user", "listed", "rank", "former_rank"
    ):
        leads[user, listed].append(former_rank - rank)
    rivalry.objects.bulk_create(
        rivalry(
            user_id=user,
            listed=listed,
            met=len(each),
            ahead=sum(lead > 0 for lead in each),
            behind=sum(lead < 0 for lead in each),
        )
        for (user, listed), each in leads.items()
    )


def forget_former_players(apps: Any, schema_editor: Any) -> None:
    apps.get_model("games", "Rivalry").objects.filter(opponent=None).delete()


class Migration(migrations.Migration):
    dependencies = [("games", "0004_former_rivals")]
    operations = [migrations.RunPython(count_former_players, forget_former_players)]
