"""Link-a-pix: two equal numbers, the ends, are joined by a link of that many cells."""
