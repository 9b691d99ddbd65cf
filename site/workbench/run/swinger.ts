import type { MachineState } from 'wheelwork';
import type { Swung } from '../diagram/instant';
import { Observable } from '../observable';
import type { Player } from './player';

/** A mode's shape, ready to be shown in place of the run. */
export interface Motion extends Omit<Swung, 'state'> {
  /** Its place among the modes. */
  mode: number;
  /** Tells the reader what this is. */
  caption: string;
  /** After so many seconds of the wall clock. */
  stateAfter(seconds: number): MachineState;
}

export type Swing = Motion & Swung & { elapsed: number };

/** Swings the picture in a mode's shape while the run waits. Whatever moves or replaces the run ends that. */
export class Swinger extends Observable {
  swing: Swing | undefined;

  private wasPlaying = false;
  private frameRequest = 0;
  private stopListening: (() => void) | undefined;

  constructor(private readonly player: Player) {
    super();
  }

  start(motion: Motion): void {
    const { player } = this;
    if (!this.swing) this.wasPlaying = player.isPlaying;
    this.stop();
    if (player.moving) player.setPaused(true);
    const { run } = player;
    const commandCount = run?.commands.length;
    this.stopListening = player.subscribe(() => {
      if (player.moving || player.run !== run || run?.commands.length !== commandCount) this.stop();
    });
    const swing = { ...motion, state: motion.stateAfter(0), elapsed: 0 };
    const startedAt = performance.now();
    const frame = () => {
      this.frameRequest = requestAnimationFrame(frame);
      swing.elapsed = (performance.now() - startedAt) / 1000;
      swing.state = motion.stateAfter(swing.elapsed);
      this.changed();
    };
    this.swing = swing;
    frame();
  }

  /** The run stays as it is. */
  stop(): void {
    if (!this.swing) return;
    cancelAnimationFrame(this.frameRequest);
    this.stopListening?.();
    this.swing = undefined;
    this.changed();
  }

  /** The run plays on, if it was playing before. */
  giveBack(): void {
    const playsOn = this.swing !== undefined && this.wasPlaying;
    this.stop();
    if (playsOn) this.player.setPaused(false);
  }
}
