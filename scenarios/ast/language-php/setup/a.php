<?php
echo strlen($x);
