print(12 & 10, 12 | 10, 12 ^ 10, ~12, 1 << 10, 200 >> 3, -9 >> 1)
print(bin(10), hex(255), oct(8), bin(-5), 0b1011, 0xFF, 1_000_000)
print(int("1011", 2), int("ff", 16), format(10, "08b"), format(255, "X"))
