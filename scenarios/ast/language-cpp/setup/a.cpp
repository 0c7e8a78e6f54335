int x = std::max(a, 1);
