#include <stdio.h>
#include "local.h"
#define MAX 1
#define F(a) a
struct S { int a, b; char *p; int arr[2]; void (*fp)(int); struct In { int i; } in; union { int u; }; int **pp; unsigned bit : 1; };
struct Fwd;
union U { int a; };
enum E { A, B = 2 };
enum { ANON };
typedef struct { int x; } T;
typedef struct Named { int y; } TN;
typedef enum { TA } TE;
typedef union { int z; } TU;
typedef int myint;
typedef void (*cb)(int);
int g;
static int sg = 1;
const char *str = "x";
extern int e;
int m1, m2;
int arr[3] = {1};
struct S inst;
void (*gfp)(int);
int proto(int);
static char *pproto(void);
int main(int a,
   char **b) { int loc; struct L { int l; }; }
static void sf(void) {}
char *ptr(void) {}
char **pptr(void) {}
struct S ret(struct S p) {}
#ifdef X
#include <cond.h>
int cond(void) {}
int cv;
#endif
