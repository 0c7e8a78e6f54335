needle in a longer file
