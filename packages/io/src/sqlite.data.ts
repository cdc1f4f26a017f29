// SQLite's WebAssembly as text, since a file of its own would get lost by the user's bundler.
import { readFileSync } from "node:fs";

const file = new URL(import.meta.resolve("sql.js/dist/sql-wasm-browser.wasm"));

export default readFileSync(file, "base64");
