<?php
namespace App\Models;
use A\B;
use A\{C, D as E};
use function F\g;
require_once "x.php";
const K = 1, K2 = 2;
$v = 1;
function f($a) { function inner() {} }
#[Attr]
abstract class C extends B { use T; const K = 1; private const P = 2; public $a, $b; private int $c = 1; var $d; protected static $e; public function __construct(private int $p) {} function m() {} private function pm() {} protected function pr() {} abstract public function ab(); }
interface I { const K = 1; function m(); }
trait T { public $p; function m() {} }
enum E: int { case A = 1; const K = 1; function m() {} }
if (x) { function cond() {} }
namespace Br { class In { function m() {} } function nf() {} use Z; }
