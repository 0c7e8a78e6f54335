// TODO x
/* todo */
// todos
const S: &str = "TODO";
