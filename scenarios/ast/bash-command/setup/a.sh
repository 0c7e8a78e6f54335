rm -rf "$tmp"
rm -f x
rm -rf build
