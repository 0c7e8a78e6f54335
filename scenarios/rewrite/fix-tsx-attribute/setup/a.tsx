const v = <p class="a">{o.class}</p>;
