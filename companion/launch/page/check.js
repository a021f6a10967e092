// The trials of "Check this device". The other end is companion/ui/device/check.py.
(() => {
  const WORD = "Companion";
  const OFFLINE_MS = 10_000;
  const works = (detail = "") => ["works", detail];
  const missing = () => ["missing", isSecureContext ? "" : "HTTP"];
  const megabytes = (bytes) => `${Math.round(bytes / 1e6)} MB`;
  const done = (request, event = "onsuccess") =>
    new Promise((resolve, reject) => {
      request[event] = () => resolve(request.result);
      request.onerror = request.onabort = () => reject(request.error);
    });

  // Each resolves to a `Verdict` and a detail that needs no translation.
  const TRIALS = {
    async storage() {
      const opening = indexedDB.open("companion check");
      opening.onupgradeneeded = () => opening.result.createObjectStore("words");
      const database = await done(opening);
      try {
        const writing = database.transaction("words", "readwrite");
        writing.objectStore("words").put(WORD, 0);
        await done(writing, "oncomplete");
        const read = await done(database.transaction("words").objectStore("words").get(0));
        if (read !== WORD) return ["failed", ""];
      } finally {
        database.close();
        indexedDB.deleteDatabase(database.name);
      }
      const room = await navigator.storage?.estimate?.();
      return works(room ? `${megabytes(room.usage)} / ${megabytes(room.quota)}` : "");
    },

    async offline() {
      if (!navigator.serviceWorker) return missing();
      const worker = navigator.serviceWorker.controller;
      if (!worker) return ["failed", ""];
      const { port1, port2 } = new MessageChannel();
      worker.postMessage("count the files", [port2]);
      const { stored, needed } = await new Promise((resolve, reject) => {
        port1.onmessage = ({ data }) => resolve(data);
        setTimeout(reject, OFFLINE_MS, new DOMException("", "TimeoutError"));
      });
      return [stored === needed ? "works" : "failed", `${stored} / ${needed}`];
    },

    async sharing() {
      const files = [new File([WORD], "companion-check.txt", { type: "text/plain" })];
      if (!navigator.canShare?.({ files })) return missing();
      try {
        await navigator.share({ files });
      } catch (error) {
        if (error.name === "AbortError") return ["cancelled", ""];
        throw error;
      }
      return works();
    },

    // As Paste does. Writing is tried by copying the report.
    async clipboard() {
      if (!navigator.clipboard.readText) return missing();
      await navigator.clipboard.readText();
      return works();
    },

    async camera() {
      if (!navigator.mediaDevices?.getUserMedia) return missing();
      const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment" } });
      const { width, height } = stream.getVideoTracks()[0].getSettings();
      for (const track of stream.getTracks()) track.stop();
      return works(`${width}×${height}`);
    },

    async awake() {
      if (!platform.facts().stays_awake) return missing();
      await (await navigator.wakeLock.request("screen")).release();
      return works();
    },
  };

  pageChannel.handle("try", (trial, answer) =>
    TRIALS[trial]()
      .catch((error) => ["failed", [error?.name, error?.message].filter(Boolean).join(": ")])
      .then(([verdict, detail]) => answer({ trial, verdict, detail })),
  );
  pageChannel.handle("about", (_nothing, answer) =>
    answer({
      start_ms: loading.tookMs,
      lines: [
        navigator.userAgent,
        `${innerWidth}×${innerHeight} @${devicePixelRatio}, ${navigator.languages.join(" ")}`,
        `${location.protocol} ${platform.standalone ? "standalone" : "browser"}`,
        `insets ${platform.facts().insets.join(" ")}`,
        `build ${document.querySelector("meta[name=version]")?.content ?? "local"}`,
        `snapshot ${document.documentElement.dataset.snapshot ?? "none"}`,
      ],
    }),
  );
})();
