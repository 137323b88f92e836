"""Arrays in, arrays out: line logic, search, SAT, repair and difficulty."""
