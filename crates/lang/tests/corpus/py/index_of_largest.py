marks = [4, 9, 2, 9]
print(marks.index(max(marks)), marks.index(9, 2), sorted(set(marks))[-2], marks[::-1].index(9), marks.count(1))
marks[1:] = sorted(marks[1:])
marks *= 2
marks[::2] = [0] * 4
print(marks, list(map(lambda a, b: a + b, [1, 2], [3, 4])), sum(map(int, str(1234))))
