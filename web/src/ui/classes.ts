// Joins the class names whose conditions hold.

export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
