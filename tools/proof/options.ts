export interface ProofOptions {
  /** Fewer poses: one in each gear of a gearbox, and six of an assembled model. */
  quick?: boolean;
  /** Proves the assembled model of a gearbox or of the built-in clock, in place of its own. */
  assembled?: boolean;
  /** The seconds for which an assembled model's machine runs. */
  until?: number;
  /** The file to check. Left out, the machine's full and lite models are exported and checked. */
  glb?: Uint8Array;
  progress?(done: number): void;
}
