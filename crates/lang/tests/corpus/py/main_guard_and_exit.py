import sys

def main():
    print("start")
    sys.exit()
    print("never")

if __name__ == "__main__":
    main()
