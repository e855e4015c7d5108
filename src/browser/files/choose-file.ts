export function chooseFile(chosen: (file: File) => void): void {
  // Safari sends no `change` from an input that is not in the document.
  const input = document.documentElement.appendChild(document.createElement("input"));
  Object.assign(input, { type: "file", hidden: true });
  input.oncancel = () => input.remove();
  input.onchange = () => {
    input.remove();
    if (input.files?.[0]) chosen(input.files[0]);
  };
  input.click();
}
