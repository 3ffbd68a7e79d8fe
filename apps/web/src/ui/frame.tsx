import type { ComponentChildren, VNode } from "preact";

export interface FrameProps {
  /** Makes `main` exactly the rest of the screen, with no scrolling. */
  readonly fill?: boolean;
  readonly header: ComponentChildren;
  /** For `main`. */
  readonly class?: string;
  readonly children: ComponentChildren;
}

export function Frame({ fill, header, class: className, children }: FrameProps): VNode {
  return (
    <div class={fill ? "frame fill" : "frame"}>
      <header class="frame-header">{header}</header>
      <main class={className}>{children}</main>
    </div>
  );
}
