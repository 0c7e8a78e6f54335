get(id);
