#include <vector>
#define MAX 1
using namespace std;
using std::string;
using Al = int;
typedef int myint;
namespace n { int f() {} class In { int a; }; int v; namespace m { void d(); } }
namespace a::b { struct Q {}; }
namespace { int anon() {} }
class C : public B { int priv; void pm(); public: C(); C(int a) {} ~C(); int pub; virtual void m() const = 0; int inl() { int l; } int *ptr(); int &ref() {} static int s; bool operator==(C o); template <class T> void tm(T) {} struct N { int n; }; enum NE { X }; using U = int; friend void fr(); protected: int prot; char *p; C(char) = delete; operator int(); };
struct S { int a; void m(); S() {} private: int b; };
union U { int a; };
enum E { A };
enum class EC : int { B = 1 };
class Fwd;
template <typename T> class TC { T x; };
template <typename T>
T tf(T a) {}
template <> class TC<int> { int y; };
template <typename T> concept Co = true;
int g = 1;
static const int sg = 1;
int proto(int);
int main() {}
static void sf() {}
void C::pm() {}
C::C() {}
C::~C() {}
int *C::ptr() {}
int &rf() {}
bool operator<(C a, C b) {}
extern "C" { void ext(); }
typedef struct { int x; } T;
