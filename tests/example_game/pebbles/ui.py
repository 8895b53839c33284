from django import template

register = template.Library()


@register.filter
def pebbles(view):
    return range(view.left)


@register.filter
def mover(table):
    return table.public.seats[table.view.to_move].name
