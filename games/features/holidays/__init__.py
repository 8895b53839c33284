"""Holidays, which stop a person's clocks in matches over days."""
