xs.each { |x| puts x }
xs.each do |x|
  puts x
end
