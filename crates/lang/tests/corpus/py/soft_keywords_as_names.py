match = False
case = "upper"
type = 3
then = 1
end = 2
if not match:
    match = True
print(match, case, type, then, end)
