// In JupyterLite, the files that a cell writes exist only in memory. The kernel sends them here.

export function takeDownloads(session) {
  session.kernelChanged.connect((_session, { newValue: kernel }) =>
    kernel?.registerCommTarget("gobbitsch.download", (_comm, { content, buffers }) => {
      const link = document.createElement("a");
      link.href = URL.createObjectURL(new Blob(buffers));
      link.download = content.data.name;
      link.click();
    }),
  );
}
