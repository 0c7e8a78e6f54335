x === null;
