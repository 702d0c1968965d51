"""Running text: tokens, numerals, homographs and liaison."""
