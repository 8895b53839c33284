from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0019_events"),
    ]

    operations = [
        migrations.AlterField(
            model_name="notice",
            name="kind",
            field=models.CharField(
                choices=[
                    ("time-low", "Time running low"),
                    ("missed", "Missed turns"),
                    ("turn", "Your turn"),
                    ("overdue", "Players who are late"),
                    ("invitation", "Invitations"),
                    ("event", "Events"),
                    ("result", "Results"),
                    ("declined", "Declined invitations"),
                    ("removed", "Lost seats"),
                    ("closed", "Closed tables"),
                    ("friend", "Friends’ tables"),
                ],
                max_length=16,
            ),
        ),
    ]
