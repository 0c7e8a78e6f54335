<?php
use A;
use A\B as C;
use A\B, C\D;
use const A\K;
use \A\B;
use A\{B};
#[A]
function f() {}
final class C {
  #[A]
  public function m() {}
  static public function s() {}
  #[A]
  public $p = 1;
  public readonly int $r;
  function publicish() { echo "public "; }
}
interface I { public function m(); private function p(); }
trait T { public function m() {} private $q; }
enum E { case A; public function m() {} }
$o = new class { function an() {} };
$f = function () { function inC() {} };
