// The same analyses as the command, for scripts.
export * from "@trajkit/analysis/node";
