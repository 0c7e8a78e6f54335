const v = <p className="a">{o.class}</p>;
