puts 1
list.map(2)
