"""What matches over days add: whose turn it is, the next match, notes and recaps."""
