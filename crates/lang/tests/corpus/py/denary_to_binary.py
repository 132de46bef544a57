number = int(input("Denary: "))
bits = ""
while number > 0:
    bits = str(number % 2) + bits
    number = number // 2
print(bits.zfill(8))
value = 0
for bit in bits:
    value = value * 2 + int(bit)
print(value, "0123456789ABCDEF"[value // 16] + "0123456789ABCDEF"[value % 16])
