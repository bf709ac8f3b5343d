/** A check of this machine for `doctor`. It says what it found, or throws a `Failure`. */
export interface LocalCheck {
  name: string;
  /** Whether a failure also stops the server from starting. */
  atStartUp: boolean;
  run(): Promise<string>;
}
