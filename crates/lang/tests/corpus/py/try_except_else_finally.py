for text in ["4", "0", "four"]:
    try:
        result = 12 // int(text)
    except ValueError as error:
        print("Not a number:", error)
    except (ZeroDivisionError, TypeError):
        print("Cannot divide")
    else:
        print(result)
    finally:
        print("checked", text)
try:
    [][0]
except Exception as error:
    print(type(error).__name__, error)
