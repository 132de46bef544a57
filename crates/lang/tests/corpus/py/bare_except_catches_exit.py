try:
    exit()
except:
    print("still here")
try:
    quit()
except Exception:
    print("never")
print("never")
