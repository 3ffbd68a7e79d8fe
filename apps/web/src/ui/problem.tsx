import type { VNode } from "preact";

interface ProblemProps {
  /** For the field that it describes. */
  readonly id?: string;
  readonly text: string | null | undefined | false;
}

/** Why something was refused, read out as it appears. Nothing while there is no text. */
export function Problem({ id, text }: ProblemProps): VNode | null {
  return text ? (
    <p id={id} class="problem" role="alert">
      {text}
    </p>
  ) : null;
}
