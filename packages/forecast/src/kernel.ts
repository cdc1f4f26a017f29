// The functions of assembly/forecast.kernel.ts. Lengths count in median trips there.
import { instantiate, lazyModule } from "@trajkit/kernel";
import code from "./generated/forecast.kernel.js";

/** The address of something in the kernel's memory. */
export type Address = number;
/** A trip so far, with the past trips that came the same way: its candidates. */
export type Query = Address;

export type AddGradient = (example: Query, weights: Address, gradient: Address) => void;

export interface Kernel {
  readonly memory: WebAssembly.Memory;
  allocate(count: number, size: number): Address;
  mark(): Address;
  release(mark: Address): void;

  prepareTrip(fixes: Address, count: number, index: number): Address;
  setDuration(seconds: number): void;
  setHistory(trips: Address, count: number): Address;
  createQuery(trip: Address, last: number, isPast: boolean): Query;
  createExample(trip: Address, share: number, byTime: boolean): Query;

  candidateCount(query: Query): number;
  candidateAt(query: Query, k: number): number;
  featureAt(query: Query, k: number, feature: number): number;
  endAt(query: Query, k: number): Address;
  distanceToHistory(query: Query): number;
  earliness(query: Query): number;

  vote(query: Query, weights: Address): void;
  voteAt(query: Query, k: number): number;
  destination(query: Query): Address;
  expectedError(query: Query): number;
  likeliestEnd(query: Query, radius: number): number;
  takeVotesAround(query: Query, k: number, radius: number): number;

  lengthLeft(query: Query): number;
  advance(query: Query, stage: number, length: number): void;
  secondsAhead(query: Query, stage: number, length: number): number;
  pointAhead(query: Query, progress: number, inertia: number): Address;

  isTimed(query: Query): number;
  elapsed(query: Query): number;
  logTime(seconds: number): number;
  secondsOf(logTime: number): number;
  timeLeft(query: Query, share: number): number;
  delay(query: Query): number;
  recentDelay(query: Query): number;

  addDestinationGradient: AddGradient;
  addArrivalGradient: AddGradient;
  endsAround(example: Query, k: number, radius: number): number;
  errorAhead(example: Query, progress: number, inertia: number): number;
  trueTimeLeft(example: Query): number;
}

const kernelModule = lazyModule(code);

export function startKernel(): Kernel {
  return instantiate<Kernel>(kernelModule());
}

/** A view of floats in the kernel's memory. It empties when the kernel next needs more memory. */
export function floatsAt({ memory }: Kernel, address: Address, count: number): Float32Array {
  return new Float32Array(memory.buffer, address >>> 0, count);
}

/** Copies numbers into the kernel's memory. */
export function storeFloats(kernel: Kernel, values: ArrayLike<number>): Address {
  const address = kernel.allocate(values.length, Float32Array.BYTES_PER_ELEMENT);
  floatsAt(kernel, address, values.length).set(values);
  return address;
}
