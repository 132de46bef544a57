word = "letter"
shown = ["_"] * len(word)
lives = 3
used = ""
while "_" in shown and lives > 0:
    guess = input(" ".join(shown) + " > ").lower()[0]
    if guess in used:
        print("Already tried")
    elif guess in word:
        for position in range(len(word)):
            if word[position] == guess:
                shown[position] = guess
    else:
        lives -= 1
        print("Wrong,", lives, "life" if lives == 1 else "lives", "left")
    used += guess
print("You", ("lose", "win")[lives > 0])
