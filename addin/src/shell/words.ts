export function counted(count: number, noun: string): string {
  return `${String(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function figureName(number: string | null): string {
  return number === null ? "No figure number" : `FIG. ${number}`;
}
