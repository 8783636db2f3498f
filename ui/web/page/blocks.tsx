import type { VNode } from "preact";
import { EmotionRows, SignedBar } from "./gauges.tsx";
import type { Block } from "./view.ts";

function show(block: Block): VNode {
  switch (block.kind) {
    case "heading":
      return <h3>{block.text}</h3>;
    case "rows":
      return <EmotionRows rows={block.rows} />;
    case "bar":
      return <SignedBar bar={block.bar} />;
    case "fact":
      return (
        <dl class="fact">
          <dt>
            {block.label}
            <small>{block.help}</small>
          </dt>
          <dd>{block.text}</dd>
        </dl>
      );
    default:
      return <p class={block.kind}>{block.text}</p>;
  }
}

export function Blocks({ blocks }: { blocks: Block[] }): VNode {
  return <>{blocks.map(show)}</>;
}
