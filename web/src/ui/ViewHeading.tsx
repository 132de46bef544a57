// A view's title and a line about it, with its actions alongside.
import type { ComponentChildren } from "preact";

interface Props {
  title: string;
  about?: string;
  children?: ComponentChildren;
}

export function ViewHeading({ title, about, children }: Props) {
  return (
    <div class="cluster view-heading">
      <div>
        <h1>{title}</h1>
        {about && <p class="soft">{about}</p>}
      </div>
      {children && <div class="cluster">{children}</div>}
    </div>
  );
}
