import type { ComponentProps } from "react";

/** A form that hands its sending to `onSend`, and never to the browser. */
export function Form({ onSend, ...form }: ComponentProps<"form"> & { onSend(): unknown }) {
  return (
    <form
      {...form}
      onSubmit={(event) => {
        event.preventDefault();
        onSend();
      }}
    />
  );
}
