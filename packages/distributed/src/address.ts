import { isIP } from "node:net";
import { InputError } from "@trajkit/geometry";

/** A checked address. */
export interface Address {
  readonly url: string;
  /** Host and port, which are safe to print. */
  readonly label: string;
  readonly database: number;
  readonly tls?: { readonly servername?: string };
}

/** Checks a URL without ever quoting it. */
export function addressOf(text: string, password?: string): Address {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  // A bare / ? or # in a password ends the host early, and part of the password would pass for it.
  const wellFormed = url?.hostname && /^\/?\d*$/.test(url.pathname + url.search + url.hash);
  if (!url || !wellFormed || !/^rediss?:$/.test(url.protocol) || /%(?![\da-f]{2})/i.test(text)) {
    throw new InputError(
      "invalid-option",
      "A Redis URL is redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE], or rediss:// for TLS. In a password, write / ? # % as %2F %3F %23 %25.",
    );
  }
  if (password && !url.password) url.password = encodeURIComponent(password);
  // Node sends no server name by itself. RFC 6066 allows neither an IP address nor a final dot.
  const host = url.hostname.replace(/^\[|[\].]$/g, "");
  return {
    url: url.href,
    tls: url.protocol === "rediss:" ? { servername: isIP(host) ? undefined : host } : undefined,
    label: `${url.hostname}:${url.port || 6379}`,
    database: Number(url.pathname.slice(1)),
  };
}
