"""What matches over days add: whose turn it is, reminders, missed turns, notes and recaps."""
