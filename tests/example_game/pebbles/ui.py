def mover(table):
    return table.public.seats[table.view.to_move].name
