import fc from "fast-check";
import "@support/seed";

// Any counterexample kills a mutant, so none is shrunk.
fc.configureGlobal({ ...fc.readConfigureGlobal(), endOnFailure: true });
