// The placemarks of a KML document, with GeoJSON geometry. Links to other documents are not followed.
import type { Geometry, Position } from "geojson";
import type { Json } from "../json.js";
import { quote } from "../quote.js";
import { looseNumber } from "../table/numbers.js";
import { RowError } from "../table/table.js";
import { limitLength, type TextSource } from "../text.js";
import { XmlReader } from "./xml.js";

export interface Placemark {
  /** The folders round it, from the outermost. */
  readonly folders: readonly Folder[];
  /** A track has its `times` here, and a placemark with a time its `timestamp`. */
  readonly properties: Json;
  readonly geometry: Geometry | null;
  readonly fault?: RowError;
}

export interface Folder {
  name: string;
}

interface Element {
  readonly tag: string;
  readonly name?: string;
  readonly children: Element[];
  text: string;
}

export async function readPlacemarks(source: TextSource): Promise<Placemark[]> {
  const xml = new XmlReader(limitLength(source));
  const placemarks: Placemark[] = [];
  const path: Element[] = [];
  let folders: Folder[] = [];
  let isInPlacemark = false;
  const isFolder = (tag?: string): boolean => tag === "Folder" || tag === "Document";
  await xml.read({
    open(tag, { name }) {
      const element = { tag, name, children: [], text: "" };
      if (isInPlacemark) path.at(-1)?.children.push(element);
      else if (isFolder(tag)) folders = [...folders, { name: "" }];
      isInPlacemark ||= tag === "Placemark";
      path.push(element);
    },
    close(text) {
      const element = path.pop() as Element;
      if (element.children.length === 0) element.text = text.trim();
      if (element.tag === "Placemark") {
        placemarks.push(placemarkOf(element, folders, xml.place));
        isInPlacemark = false;
      } else if (isInPlacemark) return;
      else if (isFolder(element.tag)) folders = folders.slice(0, -1);
      else if (element.tag === "name" && isFolder(path.at(-1)?.tag))
        folders[folders.length - 1].name = element.text;
    },
  });
  return placemarks;
}

/** The elements with one of the tags, at any depth, but not within each other. */
function findAll({ children }: Element, ...tags: string[]): Element[] {
  const found: Element[] = [];
  for (const child of children) {
    if (tags.includes(child.tag)) found.push(child);
    else if (child.children.length > 0)
      for (const inner of findAll(child, ...tags)) found.push(inner);
  }
  return found;
}

function textOf(element: Element | undefined, tag: string): string | undefined {
  return element?.children.find((child) => child.tag === tag)?.text || undefined;
}

function placemarkOf(element: Element, folders: Folder[], place: () => string): Placemark {
  const [span] = findAll(element, "TimeStamp", "TimeSpan");
  const description = textOf(element, "description");
  const properties: Json = {
    name: textOf(element, "name"),
    // Markup is for a balloon, and repeats the data.
    description: description?.includes("<") ? undefined : description,
    timestamp: textOf(span, "when"),
    begin: textOf(span, "begin"),
    end: textOf(span, "end"),
    ...Object.fromEntries(
      findAll(element, "Data", "SimpleData").map((data) => [
        data.name,
        textOf(data, "value") ?? data.text,
      ]),
    ),
  };
  try {
    const tracks = findAll(element, "Track");
    if (tracks.length === 0) return { folders, properties, geometry: geometryOf(element) };
    // The tracks of a MultiTrack are one, as the segments of a GPX track are.
    const textsOf = (parents: Element[], tag: string): string[] =>
      parents.flatMap((parent) => findAll(parent, tag).map(({ text }) => text));
    const lists = tracks.flatMap((track) => findAll(track, "SimpleArrayData"));
    for (const key of new Set(lists.map(({ name }) => name)))
      properties[`${key}`] = textsOf(
        lists.filter(({ name }) => name === key),
        "value",
      );
    const coordinates = textsOf(tracks, "coord").map((text) =>
      text ? positionOf(text, /[\s,]+/) : [NaN, NaN],
    );
    properties.times = textsOf(tracks, "when");
    return { folders, properties, geometry: { type: "LineString", coordinates } };
  } catch (error) {
    if (!(error instanceof RowError)) throw error;
    return {
      folders,
      properties,
      geometry: null,
      fault: new RowError(`${place()}: ${error.message}`),
    };
  }
}

/** Of a MultiGeometry, only the parts of the most dimensions count: a point in it places a label. */
function geometryOf(placemark: Element): Geometry | null {
  const polygons = findAll(placemark, "Polygon").map((polygon) =>
    ["outerBoundaryIs", "innerBoundaryIs"].flatMap((side) =>
      findAll(polygon, side).flatMap(listsOf),
    ),
  );
  if (polygons.length > 0) return { type: "MultiPolygon", coordinates: polygons };
  const lines = findAll(placemark, "LineString", "LinearRing").flatMap(listsOf);
  if (lines.length > 0) return { type: "MultiLineString", coordinates: lines };
  const points = findAll(placemark, "Point").flatMap(listsOf).flat();
  if (points.length > 1) return { type: "MultiPoint", coordinates: points };
  return points.length > 0 ? { type: "Point", coordinates: points[0] } : null;
}

/** The lists of positions in an element. Spaces part positions, though some stand after a comma too. */
function listsOf(element: Element): Position[][] {
  return findAll(element, "coordinates").map(({ text }) =>
    (text.replace(/,\s+/g, ",").match(/\S+/g) ?? []).map((tuple) => positionOf(tuple, ",")),
  );
}

function positionOf(text: string, separator: string | RegExp): Position {
  const cells = text.split(separator, 4);
  const position = [looseNumber(cells[0]), looseNumber(cells[1])];
  if (!cells[3] && Number.isFinite(position[0] + position[1])) return position;
  throw new RowError(`the placemark has ${quote(text)} where a longitude and a latitude belong.`);
}
