"""Does each closing bracket match the newest open one?"""


def matches(text: str) -> bool:
    stack = []
    for sign in text:
        if sign in "([":
            stack.append(sign)
        elif not stack:
            return False
        elif stack.pop() + sign not in "()[]":
            return False
    return not stack


print(matches("([])[(])"))
