// Spares the type checker from inferring the type of 8 MB of JSON.
declare module "epsg-index/all.json" {
  const index: Record<string, { proj4: string | null; wkt: string | null; unit: string | null }>;
  export default index;
}

// Node scans a CommonJS file for its exports, which takes 30 ms longer for the full source.
declare module "papaparse/papaparse.min.js" {
  import Papa from "papaparse";
  export default Papa;
}

// The one build of sql.js that needs none of Node's modules. It runs in Node all the same.
declare module "sql.js/dist/sql-wasm-browser.js" {
  import initSqlJs from "sql.js";
  export default initSqlJs;
}
