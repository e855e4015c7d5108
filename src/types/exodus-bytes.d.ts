// tsconfig.json puts this in place of the package's own types. Those bring in all of Node's, and then the type check
// would no longer notice a use of Node in code that must also run in a browser.
export function legacyHookDecode(bytes: Uint8Array, encoding: string): string;
