// Files on their way to the user, and from the user.

export function download(file) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Resolves to the file's bytes in base 64. One byte past the limit is enough to be refused. */
export function readUpload(file, limit) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.readAsDataURL(file.slice(0, limit + 1));
  });
}
