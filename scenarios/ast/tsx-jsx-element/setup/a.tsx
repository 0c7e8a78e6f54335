const v = <div><Btn a={1} b="x" /><Btn /><Btn>t</Btn></div>;
