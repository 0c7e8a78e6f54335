<?php
md5($p);
md5('x');
hash($p);
