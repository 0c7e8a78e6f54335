x + idx + "id";
