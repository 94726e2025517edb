// Pyodide refuses a classic worker as soon as it is imported. This is how it would recognise one.
Object.assign(globalThis, { importScripts: undefined });
