import static a.B.c;
import static a.B.*;
import d.E;
@interface F { int g(); }
