const s = css`p { color: #abc; }`;
