import type {
  Distance,
  DistanceKernel,
  OptionSpecs,
  Space,
  SpaceOptions,
  Trajectory,
} from "@trajkit/geometry";
import { lazyModule } from "./module.js";
import { optionChecker } from "./options.js";
import { loadPair, unshareIfLarge } from "./pair.js";

/** All that there is to say about a distance. Its flags, help and checks derive from this. */
export interface DistanceDefinition<Options>
  extends Omit<DistanceKernel<Options>, "module" | "parameters" | "worstCase"> {
  /** The compiled kernel, as the build embeds it. */
  readonly code: Readonly<Record<Space, string>>;
  readonly options: OptionSpecs<Exclude<keyof Options, "space">>;
  /** Turns checked options into the arguments of the kernel's `configure`. None by default. */
  parameters?(options: Options, space: Space): readonly number[];
  /** {@link quadraticWorstCase} by default. */
  readonly worstCase?: DistanceKernel["worstCase"];
}

/** The nanoseconds of a dynamic program with an arcsine in each cell. */
export const quadraticWorstCase = (n: number, m: number): number => 20 * n * m;

/** Makes a distance from its compiled kernel. One pair runs the same code as a whole matrix. */
export function defineDistance<Options extends SpaceOptions>({
  code,
  parameters = () => [],
  worstCase = quadraticWorstCase,
  ...description
}: DistanceDefinition<Options>): Distance<Options> {
  const modules = { plane: lazyModule(code.plane), sphere: lazyModule(code.sphere) };
  const check = optionChecker(description.options);
  const kernel: DistanceKernel<Options> = {
    ...description,
    worstCase,
    module: (space) => modules[space](),
    parameters(options, space, strict) {
      check(options, space, strict);
      return parameters(options, space);
    },
  };

  function distance(a: Trajectory, b: Trajectory, options = {} as Options): number {
    const { instance, first, second } = loadPair(kernel, a, b, options);
    const value = instance.measurePair(first, second);
    unshareIfLarge(instance);
    return value;
  }

  Object.defineProperty(distance, "name", { value: kernel.name });
  return Object.assign(distance, { kernel }) as Distance<Options>;
}
