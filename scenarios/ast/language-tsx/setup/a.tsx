const a = <b>{x}</b>;
