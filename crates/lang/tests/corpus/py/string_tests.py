for text in ["123", "12.5", "-1", "abc", "ABC", "a1", " ", ""]:
    print(repr(text), text.isdigit(), text.isnumeric(), text.isalpha(), text.isalnum(),
          text.isupper(), text.islower(), text.isspace())
