import type {
  Distance,
  DistanceKernel,
  OptionSpecs,
  Space,
  SpaceOptions,
  Trajectory,
} from "@trajkit/geometry";
import { checkOptions } from "@trajkit/geometry/internal";
import { lazyModule } from "./module.js";
import { checkBySpec, optionNames } from "./options.js";
import { loadPair, unshareIfLarge } from "./pair.js";

/** All that there is to say about a distance. Its flags, help and checks derive from this. */
export interface DistanceDefinition<Options>
  extends Omit<DistanceKernel<Options>, "module" | "parameters" | "worstCase"> {
  /** The compiled kernel, as the build embeds it. */
  readonly code: Readonly<Record<Space, string>>;
  readonly options: OptionSpecs<Exclude<keyof Options, "space">>;
  /** Turns checked options into the arguments of the kernel's `configure`. None by default. */
  parameters?(options: Options, space: Space): readonly number[];
  /** By default, that of a dynamic program with an arcsine in each cell. */
  readonly worstCase?: DistanceKernel["worstCase"];
}

/** Makes a distance from its compiled kernel. One pair runs the same code as a whole matrix. */
export function defineDistance<Options extends SpaceOptions>({
  code,
  parameters = () => [],
  worstCase = (n, m) => 20 * n * m,
  ...description
}: DistanceDefinition<Options>): Distance<Options> {
  const modules = { plane: lazyModule(code.plane), sphere: lazyModule(code.sphere) };
  const specs = Object.entries(description.options as OptionSpecs);
  const kernel: DistanceKernel<Options> = {
    ...description,
    worstCase,
    module: (space) => modules[space](),
    parameters(options, space) {
      for (const [name, spec] of specs)
        checkBySpec(name, spec, options[name as keyof Options], space);
      return parameters(options, space);
    },
  };
  const known = optionNames(kernel);

  function distance(a: Trajectory, b: Trajectory, options = {} as Options): number {
    checkOptions(options, known);
    const { instance, first, second } = loadPair(kernel, a, b, options);
    // One slot holds the list of one track, and then the result.
    const slot = instance.allocate(2, 8);
    instance.words[slot / 4] = second;
    instance.measure(first, slot, 1, slot + 8);
    unshareIfLarge(instance);
    return instance.doubles[slot / 8 + 1];
  }

  Object.defineProperty(distance, "name", { value: kernel.name });
  return Object.assign(distance, { kernel }) as Distance<Options>;
}
