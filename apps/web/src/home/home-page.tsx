import type { VNode } from "preact";
import type { PageProps } from "../page";
import { Frame } from "../ui/frame";

export function HomePage({ page }: PageProps<"home">): VNode {
  return <Frame>{page.kind}</Frame>;
}
