// What interrupts the user: questions, faults and progress.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Dialog } from "./controls.tsx";
import { progress, send, showNotice, stop, trouble } from "./session.ts";
import { link } from "./sharing.ts";
import type { Views } from "./view.ts";

/** The first answer is the default, and the last is that of a user who dismisses it. */
function Message({
  text,
  answers,
  onAnswer,
}: {
  text: string;
  answers: string[];
  onAnswer: (index: number) => void;
}): VNode {
  return (
    <Dialog label="Message" onDismiss={() => onAnswer(answers.length - 1)}>
      <p class="plain" role="alert">
        {text}
      </p>
      <div class="row end">
        {answers.map((answer, index) => (
          <Button key={answer} class={index === 0 ? "main" : ""} does={() => onAnswer(index)}>
            {answer}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

export function Question({ question }: { question: NonNullable<Views["question"]> }): VNode {
  return (
    <Message
      key={question.text}
      {...question}
      onAnswer={(index) => send("reply", { index, text: question.text })}
    />
  );
}

export function Trouble(): VNode | null {
  return trouble.value ? (
    <Message text={trouble.value} answers={["OK"]} onAnswer={() => (trouble.value = "")} />
  ) : null;
}

export function Progress(): VNode | null {
  const cancel = (): void => {
    stop();
    showNotice("Stopped. Undo starts afresh.");
  };
  return (
    progress.value && (
      <div class="progress card row" role="status">
        <label>
          {progress.value.label} <progress value={progress.value.share} />
        </label>
        <Button does={cancel}>Stop</Button>
      </div>
    )
  );
}

/** A browser may refuse the clipboard, so the link is shown too. */
export function Link({ address }: { address: string }): VNode {
  const [isCopied, setIsCopied] = useState(false);
  const close = (): void => {
    link.value = "";
  };
  useEffect(() => {
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(address))
      .then(
        () => setIsCopied(true),
        () => undefined,
      );
  }, [address]);
  return (
    <Dialog label="Link" onDismiss={close}>
      <label class="stacked">
        {isCopied ? "The link is copied." : "Copy this link."}
        <input
          type="text"
          readonly
          value={address}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
      {location.protocol === "file:" && (
        <p>
          This page is a file on your computer, so others cannot open the link. Send them Save as a
          page instead.
        </p>
      )}
      <div class="row end">
        <Button class="main" does={close}>
          OK
        </Button>
      </div>
    </Dialog>
  );
}
