// XML as events, streamed through saxes within limits on depth and length.
import { InputError } from "@trajkit/geometry";
import { SaxesParser } from "saxes";
import type { TextSource } from "../text.js";

const MAX_DEPTH = 100;
const MAX_TEXT_LENGTH = 10_000_000;
/** Devices write "Park & Ride" without escaping it. In CDATA that is right as it is. */
const BARE_AMPERSAND = /(<!\[CDATA\[.*?(?:]]>|$))|&(?!#?\w*(?:;|$))/gs;

/** Tags come without their prefixes. */
export interface XmlHandlers {
  open(tag: string, attributes: Readonly<Record<string, string>>): void;
  /** `text` is what followed the last opening tag. */
  close(text: string): void;
}

export class XmlReader {
  private readonly parser = new SaxesParser();

  constructor(private readonly source: TextSource) {}

  /** Where the parser is, such as "ride.gpx, line 12". */
  readonly place = (): string => `${this.source.name}, line ${this.parser.line}`;

  async read({ open, close }: XmlHandlers): Promise<void> {
    const { parser, place, source } = this;
    let [text, depth] = ["", 0];
    let lastTag = { position: 0, line: 1 };
    parser.on("error", ({ message }) => {
      const cause = message.replace(/^\d+:\d+: /, "");
      throw new InputError("invalid-data", `${place()} is not valid XML: ${cause}`);
    });
    parser.on("opentag", ({ name, attributes }) => {
      if (++depth > MAX_DEPTH)
        throw new InputError(
          "limit-exceeded",
          `${place()}: elements are nested over ${MAX_DEPTH} deep.`,
        );
      text = "";
      lastTag = { position: parser.position, line: parser.line };
      open(name.slice(name.indexOf(":") + 1), attributes);
    });
    for (const event of ["text", "cdata"] as const) {
      parser.on(event, (piece) => {
        text += piece;
      });
    }
    parser.on("closetag", () => {
      depth--;
      close(text);
    });

    let written = 0;
    for await (const piece of source.pieces) {
      // XML forbids space before its declaration, but templates leave some.
      let escaped = written === 0 ? piece.trimStart() : piece;
      if (escaped.includes("&"))
        escaped = escaped.replace(BARE_AMPERSAND, (_, cdata) => cdata ?? "&amp;");
      parser.write(escaped);
      written += escaped.length;
      if (written - lastTag.position > MAX_TEXT_LENGTH)
        throw new InputError(
          "limit-exceeded",
          `${source.name}, line ${lastTag.line}: a value is over the limit of 10 MB.`,
        );
    }
    parser.close();
  }
}
