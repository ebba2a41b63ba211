"""Unusual Python, which must do the same with probes as without. It ends in a crash."""
import sys, traceback
from collections import defaultdict
def deep(n):
    try: return deep(n+1)
    except RecursionError: return n
print(deep(1), sys.getrecursionlimit()); sys.setrecursionlimit(80); print(deep(1)); sys.setrecursionlimit(1000)
class Loud:
    def __repr__(s): print("repr!"); return "x"
    def __eq__(s, o): print("eq!"); return False
    def __hash__(s): return 1
    def __len__(s): print("len!"); return 1
def f(n, acc, d=defaultdict(list)):
    "doc"
    x = 1
    print(sorted(locals()))
    acc[n:] = [Loud()]; d[n].append(1); d[n] += [2]
    [acc.append(i) for i in range(2)]
    if n == 0:
        return acc.pop()
    try: return f(n-1, acc)
    finally: del acc[0]
print(f(2, []), f.__doc__, sorted(k for k in globals()), __name__, sys.argv)
it = iter(range(9)); g = [[0]*3 for _ in range(3)]
g[next(it)][next(it)] += 5; print(g, next(it))
def gen(n):
    if n:
        yield n
        yield from gen(n-1)
print(next(gen(4)), list(zip(gen(2), gen(3))))
try: g[7][0] = 1
except IndexError: traceback.print_exc()
sys.stdout.buffer.write(b"\xff\x1b[31m\n"); sys.stdout.flush()
def h(k): return {}[k] if k == 0 else h(k-1)
h(2)
