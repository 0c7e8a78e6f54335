function a(x: number) { }
async function b() { }
function c(): void { }
export function d<T>(t: T) { }
