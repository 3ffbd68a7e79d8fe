import type { VNode } from "preact";
import type { PageProps } from "../page";
import { Frame } from "../ui/frame";

export function SoloPage({ page }: PageProps<"solo">): VNode {
  return <Frame>{page.kind}</Frame>;
}
