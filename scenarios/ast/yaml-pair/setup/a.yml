jobs:
  a:
    image: base:1
    name: x
