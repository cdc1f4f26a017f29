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
