// A file of geometries with their fields, in the format that the options choose.
import type { TrajectorySet } from "@trajkit/geometry";
import { type Field, fieldFeatures, geoJsonChunks, geometryParquetChunks } from "@trajkit/io";
import type { FileContent } from "../result.js";
import type { OutputOptions } from "./options.js";

/** Each geometry is GeoJSON, in the coordinates of `frame`. */
export function featureFile(
  given: readonly { readonly type: string }[],
  fields: readonly Field[],
  frame: Pick<TrajectorySet, "space" | "degrees">,
  { format }: OutputOptions,
): FileContent {
  const geometries = given as Parameters<typeof fieldFeatures>[0];
  return format === "geoparquet"
    ? geometryParquetChunks(geometries, fields, frame)
    : geoJsonChunks(fieldFeatures(geometries, fields), { space: frame.space });
}
