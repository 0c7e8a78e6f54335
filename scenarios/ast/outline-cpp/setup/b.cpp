#include "a"
import std;
class C {
  int a, b;
  int &r;
  int arr[2];
  int init = 1;
  void (*fp)(int);
  int &rf();
  int **pp;
  struct Fw;
  struct T *t;
  class NC { int n; void m(); };
  union { int u; };
  union NU { int v; };
  enum E { X };
  void inl() { int loc; int decl(); struct L { int l; }; C c(1); }
  C() : a(1) { }
  explicit C(int);
  virtual ~C();
  virtual ~C() = default;
  template <class T> void tm(T);
  template <class T> C(T);
  template <class T> struct TS { int z; };
  friend class F;
  friend void A::fr();
  C &operator=(C);
  void operator()(int);
  operator bool() const;
  static constexpr int K = 1;
  auto tr() -> int;
  void pure() = 0;
  typedef struct { int td; } TD;
  struct { int an; } anon;
  std::vector<int> v{1};
};
struct S { S(); ~S(); class In { }; struct In2 { }; enum E { Y }; };
struct S2 *p;
enum class Fw : int;
enum { An };
union U { struct Q { int a; }; };
int *ptr(struct Pa *a) { struct L {}; }
template <> void f<int>() {}
void A::B<T>::c() {}
C::operator int() {}
TEST(a, b) {}
class A::B { };
class API Foo { int a; };
auto l = [] { struct InL {}; };
int (par)() {}
