import heapq
import random
from collections import deque

calls = 0
trail = []
push = trail.append


def shift(rows, by):
    rows[0], rows[-1] = rows[-1], rows[0]
    for row in rows:
        row[0] += by
    rows.sort(key=lambda row: -row[0])


def search(depth, path, table, rows, waiting, heap):
    global calls
    calls += 1
    if depth == 3:
        return path[:]
    other = path
    other += [depth]
    push(depth)
    table.setdefault(depth, []).append(len(path))
    table.update({9: tuple(path)})
    squares = [depth * depth for depth in path]
    shift(rows, depth)
    random.Random(depth).shuffle(path)
    waiting.rotate(1)
    heapq.heappush(heap, -calls)
    for choice in (0, 1):
        if (size := len(table)) > 5 and choice:
            continue
        found = search(depth + 1, path, table, rows, waiting, heap)
        path[1:2] = found[:1] * choice
        rows[choice] = rows[choice] + [size]
    del table[9]
    table[9] = ()
    path *= 2
    del path[3:]
    list.reverse(path)
    return squares


print(search(0, [], {}, [[1, 2], [3, 4], [5, 6]], deque([1, 2, 3]), []))
print(calls, trail)
