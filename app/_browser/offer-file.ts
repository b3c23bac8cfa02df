export function offerFile(file: Blob, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  // Some browsers read the address only once the user has picked a folder.
  setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
}
