// The viewfinder, a dialog over the app. It hands Python the text of each QR code that it sees.
// Its words and colours come from companion/ui/data/scan.py.
(() => {
  const CAMERA = { facingMode: "environment", width: { ideal: 1920 }, height: { ideal: 1080 } };
  const REST_MS = 40;
  const LONGEST_FRAME = 1920;
  // A photo of a screen shows its pixels, which a smaller copy smooths away.
  const LONGEST_PHOTO = [2000, 1000, 4000];
  const CAMERA_TROUBLES = {
    NotAllowedError: "refused",
    SecurityError: "refused",
    NotFoundError: "noCamera",
    OverconstrainedError: "noCamera",
  };
  const MARKUP = `
    <style>
      @font-face { font-family: Scanner; src: url(fonts/Inter-Regular.otf); font-display: swap; }
      #scanner {
        box-sizing: border-box; width: 100%; height: 100%; max-width: none; max-height: none;
        margin: 0; border: 0; padding: 12px max(12px, 50% - 240px); overflow: auto;
        display: flex; flex-direction: column; gap: 12px; text-align: center;
        background: var(--page); color: var(--text); font: 1rem/1.4 Scanner, system-ui, sans-serif;
      }
      #scanner h1, #scanner p { margin: 0; overflow-wrap: anywhere; }
      #scanner h1 { font-size: 1.25rem; }
      #scanner video {
        flex: 1 1 0; min-height: 96px; width: 100%; object-fit: cover;
        border-radius: 12px; background: var(--card);
      }
      #scanner p { min-height: 2.8em; }
      #scanner video[hidden] + p { margin: auto 0; }
      #scanner p.bad { color: var(--bad); }
      #scanner .parts { display: flex; gap: 2px; flex: 0 0 8px; }
      #scanner .parts span { flex: 1; margin: 3px 0; border-radius: 4px; background: var(--line); }
      #scanner .parts .read { margin: 0; background: var(--accent); }
      #scanner .buttons { display: flex; flex-wrap: wrap; gap: 8px; }
      #scanner button {
        flex: 1 1 40%; min-height: 48px; padding: 4px 12px; border: 0; border-radius: 26px;
        background: var(--raised); color: inherit; font: inherit; font-weight: 600; cursor: pointer;
      }
    </style>
    <h1 id="scanner-title"></h1>
    <video playsinline muted aria-hidden="true"></video>
    <p role="status"></p>
    <div class="parts" aria-hidden="true"></div>
    <div class="buttons">
      <button name="photo"></button><button name="paste"></button><button name="close"></button>
    </div>
    <input type="file" accept="image/*" multiple hidden>`;

  /** The decoder is fetched and started here, and at no earlier time. */
  function startDecoder() {
    const worker = new Worker(`${BASE}scanner/worker.js`);
    const broken = new Promise((_, reject) => (worker.onerror = reject));
    broken.catch(() => {});
    const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    return {
      stop: () => worker.terminate(),
      async read(source, width, height, longest) {
        const scale = Math.min(1, longest / Math.max(width, height));
        const [across, down] = [width, height].map((side) => Math.ceil(side * scale));
        Object.assign(context.canvas, { width: across, height: down });
        Object.assign(context, { fillStyle: "white", imageSmoothingQuality: "high" });
        context.fillRect(0, 0, across, down); // A picture may be see-through.
        context.drawImage(source, 0, 0, across, down);
        const picture = context.getImageData(0, 0, across, down);
        const { port1, port2 } = new MessageChannel();
        worker.postMessage(picture, [port2, picture.data.buffer]);
        const reply = new Promise((resolve) => (port1.onmessage = resolve));
        const { data } = await Promise.race([reply, broken]).finally(() => port1.close());
        if (data.error) throw new Error(data.error);
        return data.texts;
      },
    };
  }

  /** The one that is open. */
  let scanner = null;

  function open({ words, colours }, answer) {
    const dialog = Object.assign(document.createElement("dialog"), { id: "scanner" });
    dialog.innerHTML = MARKUP;
    dialog.setAttribute("aria-labelledby", "scanner-title");
    for (const [tone, colour] of Object.entries(colours)) dialog.style.setProperty(`--${tone}`, colour);
    const [title, video, status, bar, picker] = ["h1", "video", "p", ".parts", "input"].map((it) =>
      dialog.querySelector(it),
    );
    const decoder = startDecoder();
    const closed = new AbortController();
    const seen = new Set();
    let unsent = [];
    let isAwaited = false;

    function say({ text, bad = false, parts = [] }) {
      status.textContent = text;
      status.className = bad ? "bad" : "";
      const mark = (read) =>
        Object.assign(document.createElement("span"), { className: read ? "read" : "" });
      bar.replaceChildren(...parts.map(mark));
    }
    const complain = (word) => say({ text: words[word], bad: true });

    /** One message at a time, so that none follows the one that completes a code. */
    function send(texts) {
      unsent.push(...texts);
      if (isAwaited || !unsent.length || closed.signal.aborted) return;
      isAwaited = true;
      answer({ texts: unsent });
      unsent = [];
    }

    const stopCamera = () => video.srcObject?.getTracks().forEach((track) => track.stop());
    function withoutCamera(word) {
      stopCamera();
      video.hidden = true;
      complain(word);
    }

    let starts = 0;
    async function startCamera() {
      const start = ++starts;
      if (!navigator.mediaDevices?.getUserMedia) return withoutCamera("noCamera");
      try {
        const stream = await navigator.mediaDevices.getUserMedia({ video: CAMERA });
        stopCamera();
        video.srcObject = stream;
        if (closed.signal.aborted || document.hidden) return stopCamera();
        stream.getVideoTracks()[0].onended = () => withoutCamera("busy");
        await video.play();
      } catch (error) {
        if (start === starts) withoutCamera(CAMERA_TROUBLES[error.name] ?? "busy");
      }
    }

    async function watch() {
      while (!closed.signal.aborted) {
        if (video.srcObject?.active && video.videoWidth) {
          const texts = await decoder.read(video, video.videoWidth, video.videoHeight, LONGEST_FRAME);
          send(texts.filter((text) => !seen.has(text) && seen.add(text)));
        }
        await new Promise((resolve) => setTimeout(resolve, REST_MS));
      }
    }

    async function textsInPhoto(file) {
      const photo = await createImageBitmap(file).catch(() => null);
      let texts = [];
      for (const longest of photo ? LONGEST_PHOTO : []) {
        texts = await decoder.read(photo, photo.width, photo.height, longest);
        if (texts.length) break;
      }
      photo?.close();
      return texts;
    }

    async function readPhotos() {
      const [files, texts] = [[...picker.files], []];
      picker.value = "";
      for (const file of files) texts.push(...(await textsInPhoto(file)));
      texts.length ? send(texts) : complain("noneInPhoto");
    }

    function close() {
      if (closed.signal.aborted) return;
      closed.abort();
      stopCamera();
      decoder.stop();
      dialog.close();
      dialog.remove();
      scanner = null;
    }

    const failed = (error) => (console.warn("No decoder:", error), withoutCamera("noDecoder"));
    const taps = { photo: () => picker.click(), paste: () => (close(), answer({ paste: true })), close };
    for (const button of dialog.querySelectorAll("button")) {
      button.textContent = words[button.name];
      // The second half of a double tap lands here.
      button.onclick = ({ detail }) => detail < 2 && taps[button.name]();
    }
    picker.onchange = () => readPhotos().catch(failed);
    dialog.onclose = close;
    const { signal } = closed;
    addEventListener("popstate", close, { signal });
    // The app below would take Escape and R for its own.
    for (const kind of ["keydown", "keyup"]) {
      addEventListener(kind, (event) => event.stopImmediatePropagation(), { signal, capture: true });
    }
    const followSight = () => (document.hidden ? stopCamera() : video.hidden || startCamera());
    document.addEventListener("visibilitychange", followSight, { signal });

    title.textContent = words.title;
    say({ text: words.hint });
    document.body.append(dialog);
    dialog.showModal();
    startCamera();
    watch().catch(failed);
    return { close, heard: (news) => (say(news), (isAwaited = false), send([])) };
  }

  pageChannel.handle("scan", (settings, answer) => (scanner ??= open(settings, answer)));
  pageChannel.handle("scan-news", (news) => scanner?.heard(news));
  pageChannel.handle("scan-done", () => scanner?.close());
})();
