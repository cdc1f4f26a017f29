// Convergence of affinity propagation. Wide oscillations need heavier damping. A few exemplars that
// keep flipping are tied, and only a perturbation of the preferences breaks the tie.

// Both are in periods. A period is the number of iterations for which no exemplar may change.
const OSCILLATION_PERIODS = 7;
const TIE_PERIODS = 3;
const MAX_DAMPING = 0.875;
// The share by which a preference may move in a period. It doubles until it is enough.
const FIRST_PERTURBATION = 0.02;
// An iteration has few flips up to this share of the exemplars, or up to this number.
const FEW_FLIPS_SHARE = 0.1;
const FEW_FLIPS = 2;

/** The damping and the perturbation for the next iteration. */
export class DampingSchedule {
  perturbation = 0;
  /** The latest iterations in a row: with the same exemplars, with few flips, and with no adjustment. */
  private steady = 0;
  private nearlySteady = 0;
  private sinceAdjustment = 0;
  /** How often all exemplars have vanished at this damping. */
  private collapses = 0;

  constructor(
    public damping: number,
    private readonly steadyIterations: number,
  ) {}

  /** Records an iteration. True at the end of each period in which nothing flipped. */
  isSteady(flips: number, exemplars: number): boolean {
    // Heavily damped messages move slowly, and could look steady before they are.
    const period = this.steadyIterations / (2 * (1 - this.damping));
    const hasFewFlips = exemplars > 0 && flips <= Math.max(FEW_FLIPS, FEW_FLIPS_SHARE * exemplars);
    this.steady = flips === 0 ? this.steady + 1 : 1;
    this.nearlySteady = hasFewFlips ? this.nearlySteady + 1 : 0;
    const oscillates = ++this.sinceAdjustment > OSCILLATION_PERIODS * period;
    // Losing every exemplar twice shows an oscillation sooner.
    if (exemplars === 0 && flips > 0) this.collapses++;
    if ((oscillates || this.collapses > 1) && this.damping < MAX_DAMPING) {
      this.collapses = 0;
      this.damping = (1 + this.damping) / 2;
      this.sinceAdjustment = 0;
    } else if (oscillates || (flips > 0 && this.nearlySteady > TIE_PERIODS * period)) {
      this.perturbation = 2 * this.perturbation || FIRST_PERTURBATION / period;
      this.sinceAdjustment = 0;
      this.nearlySteady = (TIE_PERIODS - 1) * period;
    }
    if (this.steady < period) return false;
    this.steady = 0;
    return true;
  }
}
