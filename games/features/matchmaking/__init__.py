"""“Play someone”: a search that goes on while its person does something else."""
