// The files that wait beside a message box. Each is uploaded as it is picked, dropped or pasted.

import { part, phrase, setChildren, setText, stamp } from "./dom.js";
import { sizeInWords } from "./files.js";

/** @import { FileInfo } from "./types.js" */
/** @typedef {{ item: HTMLElement, upload: AbortController, file?: File, info?: FileInfo }} Entry */
/** @typedef {ReturnType<typeof mountTray>} Tray */

const UPLOAD_MS = 180_000;

/**
 * @param {HTMLElement} root holds the markup of templates/chat/files.html, and takes drops
 * @param {(body: FormData, signal: AbortSignal) => Promise<Response>} post uploads one file
 * @param {() => void} changed
 */
export function mountTray(root, post, changed) {
  const [list, picker] = [part(root, "tray"), /** @type {HTMLInputElement} */ (part(root, "picker"))];
  const [most, largest] = [Number(list.dataset.most), Number(list.dataset.largest)];
  /** @type {Entry[]} */
  let entries = [];
  let queue = Promise.resolve(); // one at a time, so that the first can start the conversation
  let refusals = 0;

  /** @param {Entry[]} next */
  function show(next) {
    entries = next;
    setChildren(list, entries.map(({ item }) => item));
    changed();
  }

  /** @param {string} name @param {Partial<Entry>} known */
  function newEntry(name, known) {
    const entry = { item: stamp(root, "picked"), upload: new AbortController(), ...known };
    const button = part(entry.item, "remove");
    setText(part(entry.item, "name"), name);
    button.ariaLabel = named("file-remove", name);
    button.addEventListener("click", () => {
      remove(entry);
      part(root, "attach").focus();
    });
    show([...entries, entry]);
    return entry;
  }

  /** @param {Entry} entry */
  function remove(entry) {
    entry.upload.abort();
    show(entries.filter((other) => other !== entry));
  }

  /** @param {Entry} entry @param {FileInfo} info */
  function finish(entry, info) {
    entry.info = info;
    entry.item.ariaBusy = "false";
    setText(part(entry.item, "size"), sizeInWords(info.size));
    changed();
  }

  /** @param {Iterable<File>} files */
  function add(files) {
    part(root, "file-errors").replaceChildren();
    for (const file of files) {
      if (entries.length >= most) refuse(file, phrase(root, "file-too-many"));
      else if (file.size > largest) refuse(file, phrase(root, "file-too-large"));
      else {
        const entry = newEntry(file.name, { file });
        queue = queue.then(() => upload(entry, file));
      }
    }
  }

  /** @param {Entry} entry @param {File} file */
  async function upload(entry, file) {
    if (entry.upload.signal.aborted) return;
    const body = new FormData();
    body.set("file", file);
    const answer = await post(body, AbortSignal.any([entry.upload.signal, AbortSignal.timeout(UPLOAD_MS)]))
      .then((response) => response.json())
      .catch(() => ({}));
    if (entry.upload.signal.aborted) return;
    if (answer.id) return finish(entry, answer);
    refuse(file, answer.error?.detail ?? phrase(root, "file-not-uploaded"));
    remove(entry);
  }

  /** @param {File} file @param {string} cause */
  function refuse(file, cause) {
    refusals++;
    const text = named("file-refused", `\u2068${file.name}\u2069`, cause); // isolated, as it may run right to left
    part(root, "file-errors").append(Object.assign(document.createElement("p"), { textContent: text }));
  }

  /** @param {string} key @param {string} name */
  function named(key, name, cause = "") {
    return phrase(root, key).replace(/\{name\}|\{cause\}/g, (slot) => (slot === "{name}" ? name : cause));
  }

  part(root, "attach").hidden = false;
  part(root, "attach").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    add([...(picker.files ?? [])]);
    picker.value = "";
  });
  takePastesAndDrops(root, add);

  return {
    isEmpty: () => !entries.length,
    /** Waits for the uploads. Null if one is refused meanwhile: the message should not go without it. */
    async ready() {
      const before = refusals;
      while (entries.some(({ info }) => !info)) await queue;
      return refusals === before ? entries.flatMap(({ info }) => info ?? []) : null;
    },
    /** @param {readonly FileInfo[]} files */
    sent(files) {
      part(root, "file-errors").replaceChildren();
      show(entries.filter(({ info }) => !info || !files.includes(info)));
    },
    /** Those of a message that was refused. @param {readonly FileInfo[]} files */
    giveBack(files) {
      for (const info of files) finish(newEntry(info.name, {}), info);
    },
    /** An upload belongs to one conversation, so another needs its own. */
    uploadAgain() {
      const files = entries.flatMap(({ file }) => file ?? []);
      entries.forEach(remove);
      add(files);
    },
  };
}

/** @param {HTMLElement} root @param {(files: Iterable<File>) => void} add */
function takePastesAndDrops(root, add) {
  root.addEventListener("paste", (event) => {
    const { files, types } = event.clipboardData ?? new DataTransfer();
    // Word and Excel put a picture of the copied text beside it.
    if (!files.length || (types.includes("text/plain") && types.includes("text/html"))) return;
    event.preventDefault();
    add([...files]);
  });
  root.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    root.classList.add("is-dropping");
  });
  root.addEventListener("dragleave", () => root.classList.remove("is-dropping"));
  root.addEventListener("drop", (event) => {
    root.classList.remove("is-dropping");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    add([...event.dataTransfer.files]);
  });
}
