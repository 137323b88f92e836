"""Fill-a-pix: a number counts the filled cells of its window, the 3x3 cells round it."""
