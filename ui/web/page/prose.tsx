// A lesson's text. It becomes elements of a few kinds, and is never parsed as HTML.

import markdownIt, { type Token } from "markdown-it";
import { type ComponentChild, h, type VNode } from "preact";
import { useMemo } from "preact/hooks";

const markdown = markdownIt("commonmark", { html: false });
const allowedTags = new Set(["p", "em", "strong", "ul", "ol", "li"]);

function element(opening: Token, children: ComponentChild[]): ComponentChild {
  const address = String(opening.attrGet("href"));
  if (opening.tag === "a" && /^https?:\/\/[^/]/i.test(address)) {
    return (
      <a href={address} title={address} target="_blank" rel="noopener noreferrer">
        {children}
      </a>
    );
  }
  if (/^h\d$/.test(opening.tag)) {
    return (
      <p>
        <strong>{children}</strong>
      </p>
    );
  }
  return allowedTags.has(opening.tag) && !opening.hidden ? h(opening.tag, {}, children) : children;
}

function leaf(token: Token): ComponentChild {
  switch (token.type) {
    case "inline":
      return render((token.children ?? []).values());
    case "code_inline":
      return <code>{token.content}</code>;
    case "code_block":
    case "fence":
      return (
        <p class="formula">
          <code>{token.content.trimEnd()}</code>
        </p>
      );
    case "softbreak":
      return " ";
    case "hardbreak":
      return <br />;
    case "image":
      return null;
    default:
      return token.content;
  }
}

/** Up to the token that closes the element in hand. */
function render(tokens: Iterator<Token>): ComponentChild[] {
  const children: ComponentChild[] = [];
  for (let next = tokens.next(); !next.done && next.value.nesting >= 0; next = tokens.next()) {
    children.push(next.value.nesting > 0 ? element(next.value, render(tokens)) : leaf(next.value));
  }
  return children;
}

export function Prose({ text, isPlain }: { text: string; isPlain: boolean }): VNode {
  const content = useMemo(
    () => (isPlain ? <p class="plain">{text}</p> : render(markdown.parse(text, {}).values())),
    [text, isPlain],
  );
  return <div class="prose">{content}</div>;
}
