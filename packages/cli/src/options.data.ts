// The build turns this into plain JSON, so that `--help` loads no library.
import * as options from "@trajkit/analysis/options";

export default { ...options };
