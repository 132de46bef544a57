class TooYoung(Exception):
    pass

try:
    raise TooYoung("must be 18")
except TooYoung as error:
    print(error)
raise TooYoung
