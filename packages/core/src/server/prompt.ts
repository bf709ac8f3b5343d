/** A job that the person can choose in their client, with the steps that a model should take. */
export interface Prompt {
  name: string;
  title: string;
  description: string;
  /** The one thing that the person may add, in their own words. */
  argument: { name: string; description: string };
  /** This server's tools that the steps call, with the arguments that only some set-ups offer. */
  needs: Record<string, string[]>;
  steps: string;
}
