x = 10
x += 5
x -= 3
x *= 2
print(x)
x //= 5
x **= 3
x %= 7
print(x)
x /= 4
print(x)
text = "ab"
text += "c"
text *= 2
print(text)
