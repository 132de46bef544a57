from dataclasses import dataclass

@dataclass
class Book:
    title: str
    pages: int = 0

book = Book("Atlas", 120)
book.pages += 1
print(book, book == Book("Atlas", 121), Book(title="Blank").pages)
