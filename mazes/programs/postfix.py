"""Works out 9 - 2 * 3, which is written in postfix."""

stack = []
for word in ["9", "2", "3", "*", "-"]:
    if word.isdigit():
        stack.append(int(word))
    else:
        b = stack.pop()
        a = stack.pop()
        stack.append(a * b if word == "*" else a - b)
print(stack.pop())
