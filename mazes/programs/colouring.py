"""Graph colouring: give each country a colour that none of its neighbours has."""

NEIGHBOURS = {"A": "CD", "B": "DE", "C": "ADE", "D": "ABCE", "E": "BCD"}
COUNTRIES = list(NEIGHBOURS)
colours: dict[str, str] = {}


def is_free(country: str, colour: str) -> bool:
    return all(colours.get(other) != colour for other in NEIGHBOURS[country])


def paint(done: int) -> bool:
    if done == len(COUNTRIES):
        return True
    country = COUNTRIES[done]
    for colour in ["red", "green", "blue"]:
        if is_free(country, colour):
            colours[country] = colour
            if paint(done + 1):
                return True
            del colours[country]
    return False


print(colours if paint(0) else "three colours are not enough")
