#include MACRO
#include <a.h> // c
struct S { int (*a)[2]; char *arr[2]; int *fn(void); int f(void); int : 2; struct T *next; struct { int x; } anon; enum { Q } e; int (*fp)(int a); int (par); };
enum E
{ A };
enum Fw;
union UF;
union V { struct { int a; }; };
typedef enum N { X } N;
typedef struct F F;
typedef struct F *(*cb)(struct P *);
int *p;
int **pp;
int *pa[2];
int aa[2][2];
int (par);
int (*pfa[2])(void);
int *pf(int a);
int proto(struct A *a);
struct R proto2(void);
int v, f(void);
int f2(void), v2;
struct D { int a; } d;
struct { int an; } anon;
enum { K } k;
int (*gfp)(int) = 0;
int x = f(1);
char *ptr(struct Pa *pa) { int loc; struct L { int l; }; for (int i;;); }
struct Ret *ptr2(void) { }
static int
nl(void)
{
}
int (paren)(void) {}
int old(a) int a; {}
void (*signal(int s))(int) {}
int
 nlv;
int __attribute__((x)) at;
int at2 __attribute__((x));
int **ppf(void);
