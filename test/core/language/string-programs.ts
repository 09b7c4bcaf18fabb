// Programs whose output is compared with CPython's.
const LINES = String.raw`
print('a' "b" '''c''' r'\n' R"\"" u'd', "\x41\101\u2115\U0001F600\q\0\a\b\f\v", len("\\"), '')
print(repr("it's"), repr('"'), repr("'\""), repr("\x7f\x80\xa0\xad\u200b\u2028 é"), ascii("éℕ😀"))
s = "aℕ😀b"; print(len(s), s[2], s[-2], s[::-1], s[1:3], list(reversed(s)), [ord(c) for c in s], "😀" in s)
s = "😀" * 300 + "x"; t = "y" * 300; print(len(s), len(t), len(t + s), len(t + "😀"), s[300], (t + "z")[300])
print("\uffee" < "😀", sorted(["😀", "\uffee", "", "b", "ab", "B"]), min("hello"), "1" == 1, ("a", 1) < ("a", 2))
print({"1": 0, 1: 1, "N": 2, None: 3, "(1)": 4, (1,): 5, ("a,b",): 6, ("a", "b"): 7, ("1",): 8, "1'1": 9})
print("a" in {"a"}, "" in "", "ab" * 2, 2 * "ab", "a" * -1, "a" * True, "" * 10 ** 9, not "", "" or "b", len({"a", "a"}))
a, b = "xy"; s = ""; s += a; s *= 2; t = [1]; t += "ab"; print(s, b, t, dict(["ab"]), list(zip("ab", "cd")), list(enumerate("ab")))
print([], (), (1,), {}, set(), frozenset(), {1, 2}, frozenset([3]), {"a": [None, True]}, range(3), range(0, 10, 3))
d = {1: "a"}; print(d.keys(), d.values(), d.items(), str(), str(2 ** 70), str(-0), str("a"), repr(str(None)))
a = [1]; a.append(a); d = {}; d[0] = d; t = ([],); t[0].append(t); b = [2]; print(a, d, t, [b, b])
x = 3; print(f"{x}ℕ + {x + 1}", f"{{{x}}}", f"{x=}", f"{ x = }", f"{'a'=}", f"{'a'=!s}", f"{'a'=:>3}", f"{x, x}", f"{x!=3}", f"")
x = 3; w = 7; print(f"{x:{w}}|{x:{'*'}^{w}d}|{'é'!a:>9}|{x:=^5}|{x:=+5}|{abs(x):=5}|{x:}|{x: d}|{x:#06b}|{65:c}")
x = 3; print(rf"\{x}\n", f"\{x}\n", f"\\{x}", f'{x}' "{x}" f"{x}", f"""{x}"{"a"}""", f"{f'{x}'}", f"{(lambda: x)()}", f"{ {1: 2}[1] }")
print([f"{n:02}" for n in range(3)], (lambda n: lambda: f"{n}")(4)(), f"{True} {True:d} {True:>5} {None} {[1, 'a']}")
print("{} {}".format(1, "a"), "{1}{0}{1}".format("a", "b"), "{0[1]} {1[k]}".format([1, 2], {"k": 3}), "{!r:^7}".format("a"))
print("%d%% of %s" % (5, "x"), "%(a)s %(b)03d" % {"a": 1, "b": 2}, "%*d|%*d|%.*s" % (4, 1, -4, 1, 1, "ab"), "%c%c" % (65, "😀"), "% d" % 1, "%s" % [1], "a" % [], "%s" % ((1, 2),))
print(bin(5), bin(-5), oct(8), hex(255), hex(-2 ** 70), bin(True), chr(8469), chr(0x1F600), ord("😀"), round(7), round(True))
print(int(" -12_3\n"), int("0b_11", 0), int("0b1", 16), int("zz", 36), int("000", 0), int("007"), int("9" * 400) % 997, int("1" * 99, 3), int("-0"), int(True), int())
print(isinstance(1, int), isinstance(True, int), isinstance(1, bool), isinstance(1, (float, (str, int))), isinstance(1, float), isinstance("", str), isinstance({1}, frozenset), isinstance(int, type), isinstance(None, object))
print(type(1), type("") is str, type(1) is not int, type(True) == int, type([]) in (list, tuple), type(None), type(None) == type(None), type(1) is type(2), type(type), type(len), type(lambda: 0), type(1)("7"), float, len)
print("²".isdigit(), "²".isdecimal(), "½".isdigit(), "½".isnumeric(), "ΟΔΟΣ".lower(), "ΟΔΟΣ ΟΣ".title(), "they're 1st".title(), "\x1c\x85".isspace(), "\ufeff".isspace())
print("a\r\nb\rc\n\nd\n".splitlines(), "a\r\nb".splitlines(True), "abc".startswith(("x", "a")), "aaa".rsplit("aa"), "-5".zfill(4), "ab".center(5), "a".center(4))
print(); print(1, 2); print(1, 2, sep="", end="|"); print(*"ab", sep=None, end=None, flush=True); print(end="")
print(int("11", base=2), round(15, ndigits=-1), "a b c".split(maxsplit=1), "a,b".rsplit(sep=","), "{a}{sep:>{w}}".format(a=1, sep=2, w=3))
print(", ".join(str(n) for n in range(3)), "".join(map(chr, [97, 98])), "-".join(reversed("ab")), sum(map(int, str(2 ** 100))), f"{sum(n for n in range(4))}")
print(f"{(y := 4)} {y}", sorted(["bb", "a"], key=len), list(filter(None, ["", "a"])), str(ValueError("a")), isinstance(KeyError(), LookupError))
print(type(1).__name__, type(None).__name__, type(KeyError()).__name__, sorted("bA", key=str.lower), str.upper("a"), list(map("{:02}".format, [1])))
print(1, sep=2)
print("a" + 1)
print("a" < 1)
print(1 in "a")
print("a"["b"])
s = "a"; s[0] = "b"
print(-"a")
print(range("3"))
print("".join([1]))
print(f"{None:3}")
print("%d %d" % (1,))
print("%d" % (1, 2))
print("%y" % 1)
print("{a}".format(1))
print(int("1.5"))
print(int(1, 2))
print(int("1", 37))
print(ord("ab"))
print(chr(-1))
print(isinstance(1, 1))
print(sum(["a"], ""))
`;

export const CHOSEN = [
  ...LINES.trim().split('\n'),
  's = """a\r\n  b\\\r\nc"""\r\nt = "é\\\r\nℕ" r"""\\\r\n"""\r\nprint(repr(s), repr(t))',
  'try: int("x")\nexcept ValueError as error: print(error)',
  'print(f"""{1 +\n 2}\n# no comment""", ("a"  # a comment\n  "b"))',
  'print("""\\"""ℕ""")',
];
